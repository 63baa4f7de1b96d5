"""What a worker may reach. The warm parent prepares it once, and each worker enters it."""

import os
import resource
import sys
from collections.abc import Callable, Iterator

from grader.run import scratch
from grader.run.sandbox import jail, kernel, landlock, seccomp

_SYSTEM_FILES = "/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom"
_NOT_PYTHON = "site-packages", "dist-packages", "test", "idlelib"
# Any of these may hold a site-packages. To list a system's library folder would take much longer.
_PYTHON_FOLDERS = "python3", *(f"python3.{n}{t}" for n in range(10, 30) for t in ("", "t"))
_SIGKILL = 9


class Confinement:
    def __init__(self, folder: str, libraries: list[str]) -> None:
        """`libraries` are the files and folders outside the standard library that workers read."""
        self.root, self.scratch = scratch.root_in(folder), scratch.path_in(folder)
        self.filter = seccomp.build() if seccomp.available() else None
        self.ruleset: int | None = None
        self.jailed = False
        self.sources = [str(sys.modules["random"].__file__), *filter(os.path.exists, libraries)]
        readable = [*_standard_library(), *libraries]
        if landlock.available():
            readable += [*_shared_libraries(readable), *_SYSTEM_FILES, scratch.given_in(folder)]
            self.ruleset = landlock.ruleset(readable, sys.path, self.scratch)
        elif jail.available(self.root):
            jail.build(self.root, readable, self.scratch)
            os.chmod(scratch.given_in(folder), 0o755)
            self.jailed = True
        # Whatever the parent can live with is done here, once, and inherited.
        os.chdir(self.scratch)
        _limit(resource.RLIMIT_FSIZE, scratch.MAX_BYTES)
        _limit(resource.RLIMIT_CORE, 0)
        kernel.prctl(kernel.SET_NO_NEW_PRIVS, 1)
        if not self.jailed:  # there, a worker loses them when it becomes nobody
            kernel.drop_capabilities()
        with open("/proc/self/statm", "rb") as file:
            self.mapped_pages = int(file.read().split()[0])
        kernel.prctl(kernel.SET_DUMPABLE, 0)  # a crash reporter would ignore RLIMIT_CORE

    @property
    def protections(self) -> list[str]:
        files = self.jailed or (self.ruleset is not None and self.filter is not None)
        others = ["network", "programs", "signals"] if self.filter else []
        return ["files", *others] if files else others

    def enter(self, memory_mb: int, prepare: Callable[[], None] | None) -> None:
        """`prepare` runs confined, but the memory that it takes does not count."""
        os.setpgid(0, 0)
        usage = os.open("/proc/self/statm", os.O_RDONLY) if prepare else -1
        _limit(resource.RLIMIT_NOFILE, scratch.MAX_OPEN)
        if self.jailed:
            jail.enter(self.root, self.scratch, self.sources)
        kernel.prctl(kernel.SET_PDEATHSIG, _SIGKILL)
        if self.ruleset is not None:
            landlock.enter(self.ruleset)
        if self.filter:
            seccomp.enter(self.filter)
        if prepare:
            prepare()
            self.mapped_pages = int(os.read(usage, 100).split()[0])
            os.close(usage)
        _limit(resource.RLIMIT_AS, self.mapped_pages * resource.getpagesize() + (memory_mb << 20))


def _limit(kind: int, value: int) -> None:
    ceiling = resource.getrlimit(kind)[1]
    allowed = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
    resource.setrlimit(kind, (allowed, allowed))


def _standard_library() -> Iterator[str]:
    """Entry by entry, since site-packages may lie inside, with NumPy and our own answers."""
    for folder in sys.path:
        if os.path.isfile(folder) or folder.endswith("lib-dynload"):
            yield folder
        elif os.path.isdir(folder):
            yield from (
                f"{folder}/{name}" for name in os.listdir(folder) if name not in _NOT_PYTHON
            )


def _shared_libraries(granted: list[str]) -> Iterator[str]:
    """The folders that this process's own C libraries came from, where the others will be too."""
    with open("/proc/self/maps") as file:
        mapped = {line[line.index("/") :].strip() for line in file if "/lib" in line}
    folders = {os.path.dirname(path) for path in mapped if _is_c_library(os.path.basename(path))}
    for folder in folders - set(granted):
        if any(os.access(f"{folder}/{name}", os.F_OK) for name in _PYTHON_FOLDERS):
            yield from (f"{folder}/{name}" for name in os.listdir(folder) if _is_c_library(name))
        else:
            yield folder


def _is_c_library(name: str) -> bool:
    return name.startswith("lib") and ".so" in name
