"""What the grader and a worker say to each other.

The grader sends a Setup, then Loads and Calls, as pickles: a worker may trust the grader. The
worker answers the Setup with a Hello, and each other request with any Events and then one Outcome.
Those come back as plain data only: a line with two lengths, then JSON, then the bytes of any
arrays. worker/channel.py and worker/encoding.py write them, and decoding.py reads them.

A worker that is set up to try edits also takes Surveys and Trials, which bench.py explains.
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
KEPT_PRINTED_BYTES = 2000  # of what one load or call prints
MAX_NOTES = 20  # on one program


class Setup(NamedTuple):
    policy: Policy
    preload: tuple[str, ...]  # library modules to import before the limits start to count
    tries_edits: bool = False


class Load(NamedTuple):
    slot: int  # a worker may hold several programs
    program: Program
    extent: Extent


class Call(NamedTuple):
    """It gets no answer if its slot's program did not load."""

    slot: int
    script: Script


class Allowance(NamedTuple):
    """For each script, under each set of edits."""

    steps: int  # calls of the program's own functions, and turns of its loops
    seconds: float  # behind that, for a single step that takes long


class Survey(NamedTuple):
    """Asks for the edits of the code that these scripts run."""

    scripts: tuple[bytes, ...]  # each encoded, so that every run can have inputs of its own
    base: tuple[int, ...]  # edits that are made already
    families: tuple[str, ...]
    allowance: Allowance
    most: int
    for_author: bool = False  # each edit at one place only, and with a description


class Trial(NamedTuple):
    """Asks what the scripts give, one after another, under each set of edits."""

    scripts: tuple[bytes, ...]
    edit_sets: tuple[tuple[int, ...], ...]
    allowance: Allowance
    is_strict: bool  # whether to look out for what the policy forbids, which is slow
    is_careful: bool  # whether to send a note before each set, in case that one ends the worker


Request = Setup | Load | Call | Survey | Trial


class Hello(NamedTuple):
    """It comes before any code of the program's has run, so it can be believed."""

    pid: int
    fault: str


class Event(NamedTuple):
    # imported: a module of the policy's. loading: a part of a library, for the first time.
    # phase: a script with large values begins or ends, between unpacking and packing them.
    kind: Literal["printed", "note", "imported", "loading", "phase"]
    text: str = ""
    detail: Import = Import()


def encode(request: Request | Script) -> bytes:
    return pickle.dumps(request, 5)


def out_of_memory(policy: Policy) -> str:
    """Either side may be the one to notice."""
    return f"used over {policy.memory_mb} MB of memory"
