"""What the grader and a worker say to each other.

The grader sends a Setup, then Loads and Calls, as pickles: a worker may trust the grader. The
worker answers the Setup with a Hello, and each other request with any Events and then one Outcome.
Those come back as plain data only: a line with two lengths, then JSON, then the bytes of any
arrays. worker/channel.py and worker/encoding.py write them, and decoding.py reads them.
"""

import pickle  # noqa: TID251 (only toward the worker)
from typing import Literal, NamedTuple

from grader.model.outcome import Import
from grader.model.program import Policy, Program, Script

# How much of a file's top level runs: all; what the definitions need; or that, without calls.
Extent = Literal["all", "needed", "bare"]
# Above this many entries, the time to carry a value is kept off the script's clock.
LARGE_ENTRIES = 25_000
ALIGNMENT = 16  # of each array among the bytes


class Setup(NamedTuple):
    policy: Policy
    preload: tuple[str, ...]  # library modules to import before the limits start to count


class Load(NamedTuple):
    slot: int  # a worker may hold several programs
    program: Program
    extent: Extent


class Call(NamedTuple):
    """It gets no answer if its slot's program did not load."""

    slot: int
    script: Script


Request = Setup | Load | Call


class Hello(NamedTuple):
    """It comes before any code of the program's has run, so it can be believed."""

    pid: int
    fault: str


class Event(NamedTuple):
    # imported: a module of the policy's. loading: a part of a library, for the first time.
    # lap: a script with large values begins or ends.
    kind: Literal["printed", "note", "imported", "loading", "lap"]
    text: str = ""
    detail: Import = Import()


def encode(request: Request) -> bytes:
    return pickle.dumps(request, 5)


def out_of_memory(policy: Policy) -> str:
    """Either side may be the one to notice."""
    return f"used over {policy.memory_mb} MB of memory"
