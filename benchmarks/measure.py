"""Ways to time a whole process."""

import os
import pty
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

# Without bytecode caches every tool would be compiling itself on each run.
ENV = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
ENV["TERM"] = "xterm"
_CACHE = tempfile.TemporaryDirectory()
ENV["XDG_CACHE_HOME"] = _CACHE.name
# So that a checkout can be measured in place of the installed copy.
PATH = {name: os.environ[name] for name in ["PYTHONPATH"] if name in os.environ}
# A child's peak counts its parent's memory at the fork, so the parent has to be a small one.
_PEAK = """import os, sys
if not (pid := os.fork()):
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.execv(sys.argv[1], sys.argv[1:])
_, status, usage = os.wait4(pid, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_maxrss)"""


def seconds(command, terminal=False, code=0, says="", until=None, **env):
    """The time to the process's end or, with `until`, to when it prints those words."""
    reached = None
    reader, writer = pty.openpty() if terminal else os.pipe()
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=writer, stderr=writer, env=ENV | env) as process:
        os.close(writer)
        output = b""
        with suppress(OSError):  # how a terminal says that it has closed
            while data := os.read(reader, 2**16):
                output += data
                if until and not reached and until.encode() in output:
                    reached = time.perf_counter()
    elapsed = (reached if until else time.perf_counter()) - started
    os.close(reader)
    # otter exits 0 whatever the verdict, so its words are checked too.
    assert code in (None, process.returncode) and says in output.decode(), (command, output[-2000:])
    return elapsed


def peak_mb(command, **env):
    """The time taken, and the peak resident memory of the largest process that took part."""
    started = time.perf_counter()
    report = subprocess.check_output([sys.executable, "-S", "-c", _PEAK, *command], env=ENV | env)
    code, kilobytes = map(int, report.split())
    assert code in (0, 1), command
    return time.perf_counter() - started, kilobytes / 1024
