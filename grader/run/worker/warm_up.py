"""Takes a warm parent through a worker's steps, on a program of our own.

Python fills its caches and specialises its bytecode as it goes. Done in each worker, that would
copy up to a quarter more of the parent's pages, and those copies are most of what a worker costs.
"""

import os
import sys
from collections.abc import Mapping
from importlib.machinery import ModuleSpec

from grader.model.program import Definition, Module, Parameter, Policy, Program, Script, Source
from grader.run.protocol import Call, Load, encode
from grader.run.worker.channel import Channel
from grader.run.worker.session import WorkerSession

_ROUNDS = 8  # Python specialises a function on its eighth call, at the latest
_PLAIN = b"import math\ndef f(x):\n    return [math.sqrt(a) for a in x]\nK = 1"
_WITH_NUMPY = b"import numpy as np\ndef f(x):\n    return np.array(x) - np.mean(x, axis=0)\nK = 1"
_DEFINITION = Definition("f", parameters=(Parameter("x"),), blank="def f(x): ...", arities=(1,))


def warm_up(reachable: Mapping[str, ModuleSpec]) -> None:
    code = _WITH_NUMPY if "numpy" in reachable else _PLAIN
    program = Program((Module("warm_up", Source("warm_up.py", code)),), (_DEFINITION,))
    requests = Load(0, program, "all"), Call(0, Script({"x": [1.0, 2.0]}))
    reader, writer = os.pipe()
    with open(reader, "rb"), open(writer, "wb", 0) as pipe, open(os.devnull, "wb") as nowhere:
        session = WorkerSession(Channel(reader, nowhere.fileno()), reachable)
        session.policy = session.guard.policy = Policy(imports=("numpy",), is_trusted=True)
        session.folder = os.getcwd()
        sys.meta_path.insert(0, session.guard)
        for request in requests * _ROUNDS:
            pipe.write(encode(request))
            session.take_request()
        session.program.deactivate()
        sys.meta_path.remove(session.guard)
