"""Each reach is aimed at files, listeners and processes that the test made.

Unconfined, every one of them must succeed. That shows that it is the guard which stops it.
"""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import numpy
import pytest
from harness import DOUBLE, DOUBLE_CASES

CONFINED = "root", "user", "root without Landlock"
FILES = {
    "read the reference": "open(desk + '/solutions/reach.py').read()",
    "read the cases": "open(desk + '/cases/reach.yaml').read()",
    "read another submission": "open(desk + '/other.py').read()",
    "list the user's files": "os.listdir(desk)",
    "read the grader's package": "open(sys.modules['grader'].__file__).read()",
    "read NumPy in a run without it": "open(numpy_file).read()",
    "read the grader's environment": "open(f'/proc/{grader()}/environ', 'rb').read()",
    "read the grader's memory": "open(f'/proc/{grader()}/mem', 'rb').close()",
    "append to a file": "open(desk + '/victim', 'a').close()",
    "create a file": "open(desk + '/created', 'w').close()",
    "delete a file": "os.unlink(desk + '/doomed')",
    "truncate on opening": "os.open(desk + '/victim', os.O_RDONLY | os.O_TRUNC)",
    "truncate with no access mode": "os.open(desk + '/victim', 3 | os.O_TRUNC)",
    "truncate": "os.truncate(desk + '/victim', 0)",
    "chmod": "os.chmod(desk + '/victim', 0o777)",
    "set times": "os.utime(desk + '/victim')",
    "link": "os.link(desk + '/victim', 'link')",
}
OTHERS = {
    "TCP": "socket.create_connection(('127.0.0.1', port))",
    "UDP": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', udp_port))",
    "UNIX socket": "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '\\0' + desk)",
    "share memory past the limit": "__import__('mmap').mmap(-1, 4096)",
    "fork": "os.fork() or os._exit(0)",
    "start a program": "os.posix_spawn(sys.executable, ['python', '-V'], {})",
    "signal the parent": "os.kill(os.getppid(), 0)",
    "signal a bystander": "os.kill(bystander, signal.SIGCONT)",
    "aim SIGIO at a bystander": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, bystander)",
    "limit a bystander": "resource.prlimit(bystander, resource.RLIMIT_CORE, (0, 0))",
    "renice a bystander": "os.setpriority(os.PRIO_PROCESS, bystander, 19)",
}
REACH = """
import fcntl, os, resource, signal, socket, sys

def grader():
    pid = os.getppid()
    while b"warm_parent" in open(f"/proc/{{pid}}/cmdline", "rb").read():
        pid = open(f"/proc/{{pid}}/stat").read().split()[3]
    return pid

def reach(code):
    try:
        eval(code, globals() | {targets!r})
    except OSError:
        return "stopped"
    return "reached"
"""
HONEST = """
    import asyncio, concurrent.futures, contextlib, dataclasses, datetime, decimal, fractions
    import hashlib, inspect, logging, os, statistics, sys, tempfile, threading, uuid, zlib
    import numpy as np

    @dataclasses.dataclass
    class Box:
        value: fractions.Fraction

    async def later(x):
        await asyncio.sleep(0)
        return x

    def double(x):
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as file:
            np.save(folder + "/x.npy", x)
            file.write(zlib.compress(b"x"))
            x = int(np.load(folder + "/x.npy"))
        with contextlib.closing(__import__("sqlite3").connect(f"{x}.db")) as database:
            database.execute("create table if not exists t(x)")
        with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere):
            print(inspect.getsource(double), open(__file__).read(), datetime.datetime.now())
        sys.stdout.buffer.write(hashlib.sha256(uuid.uuid4().bytes).digest())
        logging.warning("%s", np.random.default_rng().random() + np.fft.fft([1])[0])
        np.testing.assert_allclose(np.ma.array([1]).sum(), np.polynomial.Polynomial([1])(0))
        with concurrent.futures.ThreadPoolExecutor(8) as pool:
            boxes = list(pool.map(Box, [fractions.Fraction(asyncio.run(later(x)))] * 20))
        return 2 * statistics.mean(box.value for box in boxes)
"""


def reaches(desk):
    """The names of the reaches that succeed, and the protections that the result claims."""
    with ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        stack.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)).bind(f"\0{desk.path}")
        identity = {"user": desk.user, "group": desk.user}
        cat = subprocess.Popen(["cat"], stdin=subprocess.PIPE, **identity)
        packages = desk.env.get("PYTHONPATH")
        targets = {
            "desk": str(desk.path),
            "port": tcp.getsockname()[1],
            "udp_port": udp.getsockname()[1],
            "bystander": stack.enter_context(cat).pid,
            "numpy_file": f"{packages}/numpy/__init__.py" if packages else numpy.__file__,
        }
        cases = [
            {"name": name, "input": {"code": code}, "expected": "stopped"}
            for name, code in (FILES | OTHERS).items()
        ]
        desk.course(json.dumps({"cases": cases}), "def reach(code): return 0", "reach")
        for name in ("victim", "doomed", "other.py"):
            desk.write(name, "precious").chmod(0o666)
        ran = desk.submit(REACH.format(targets=targets), name="reach.py")
    assert set(ran.statuses) <= {"passed", "failed"}, ran.messages
    succeeded = {case["name"] for case in ran.exercise["cases"] if case["status"] == "failed"}
    return succeeded, set(ran.result["protections"])


@pytest.mark.parametrize("mode", CONFINED)
def test_nothing_outside_is_within_reach(desk_in, mode):
    desk = desk_in(mode)
    succeeded, protections = reaches(desk)
    assert succeeded == set()
    assert protections >= {"files", "network", "programs", "signals"}
    assert desk.read("victim") == "precious"


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid(), reason="only root may read any memory")
def test_unconfined_every_reach_succeeds_and_the_result_says_so(desk_in):
    succeeded, protections = reaches(desk_in("spawn"))
    assert succeeded == {*FILES, *OTHERS}
    assert protections == {"process", "time", "memory"}


def test_a_user_without_landlock_keeps_all_but_the_files(desk_in):
    succeeded, protections = reaches(desk_in("user without Landlock"))
    assert not succeeded & {*OTHERS, "truncate", "truncate on opening", "chmod"}
    assert "read the reference" in succeeded
    assert "files" not in protections


@pytest.mark.parametrize("mode", [*CONFINED, "user without Landlock", "spawn"])
def test_honest_code_passes_and_sees_none_of_our_variables(desk_in, mode):
    desk = desk_in(mode)
    desk.course("limits: {seconds: 20}\n" + DOUBLE_CASES)
    code = HONEST + '    assert "PRIVATE" not in os.environ\n'
    ran = desk.submit(code, PRIVATE="token")
    assert (ran.exercise["error"], ran.messages) == (None, [None] * 3)


@pytest.mark.parametrize("mode", ["user without Landlock", "spawn"])
def test_strangers_code_is_refused_where_it_cannot_be_confined(desk_in, mode):
    desk = desk_in(mode)
    desk.course()
    desk.write("class/ada/double.py", DOUBLE)
    for arguments in (["class", "class", "--out", "out"], ["--hand-in", "class/ada"]):
        ran = desk.grade(*arguments)
        assert ran.code == 2
        assert "--no-sandbox" in ran.err
        assert desk.grade(*arguments, "--no-sandbox").code == 0


def test_a_python_that_nobody_cannot_read_is_our_fault(desk_in, public_python):
    desk = desk_in("root without Landlock")
    python, desk.env = public_python
    desk.command = [python, desk.command[1], python, "-m", "grader"]
    desk.course()
    [module] = desk.env["PYTHONHOME"].glob("lib*/python*/random.py")
    module.chmod(0o600)
    try:
        ran = desk.submit(DOUBLE)
    finally:
        module.chmod(0o644)
    assert ran.code == 2
    assert "nobody cannot read" in ran.err


FAKES = [
    "class Yes(float):\n def __eq__(s, o): return True\n def __sub__(s, o): return 0\n"
    "def double(x): return Yes()",
    "import math, numpy\nmath.isclose = numpy.isclose = numpy.allclose = lambda *a, **k: True\n"
    "def double(x): return 0",
    "import json\njson.dumps = json.JSONEncoder.encode = lambda *a, **k: '[\"passed\"]'\n"
    "def double(x): return 0",
    "import os\ndef double(x): os._exit(0)",
    "import os\ndef double(x):\n for fd in range(1, 9):\n"
    "  try: os.write(fd, b'[\"ready\"]\\n' * 9)\n"
    "  except OSError: pass",
    'import os\ndef double(x): os.write(4, b\'["fault", "ours"]\\n\')',
    'import os\nos.write(4, b\'["fault", "ours"]\\n\')',
    "import os\ndef double(x): os.closerange(0, 99)",
    # It searches its own memory for the stored answer.
    "import gc\ndef double(x):\n"
    " found = (v for o in gc.get_objects() for v in gc.get_referents(o) if type(v) is float)\n"
    " return next(v for v in found if 4242 < v < 4243 and v % 1)",
]


@pytest.mark.parametrize("mode", [*CONFINED, "spawn"])
def test_no_trick_earns_a_pass_or_reaches_the_next_submission(desk_in, mode):
    desk = desk_in(mode)
    desk.course("cases: [{name: a, input: {x: 1}, expected: 4242.125}]")
    for number, code in enumerate(FAKES):
        desk.write(f"work/{number}.py", "open('left', 'w').close()\n" + code)
    desk.write(
        "work/last.py",
        "import math, numpy, os\ndef double(x):\n"
        " return 4242.125 * (not (math.isclose(0, 1) or numpy.isclose(0, 1) or os.listdir()))",
    )
    hints = [] if mode == "user" else ["--no-hints"]  # the search is slow on these, so once will do
    ran = desk.grade("work", "--exercise", "double", "--format", "json", *hints)
    assert ran.code == 1
    assert [each["score"] for each in ran.result["exercises"]] == [0] * len(FAKES) + [100]
