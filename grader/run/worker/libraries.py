"""Loads a worker's libraries, and works out what they may load in turn."""

import importlib
import importlib.util
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.machinery import ModuleSpec
from typing import Any, NamedTuple

# Settings that keep a library to one thread and one process, and away from a screen.
_ENVIRONMENT = {
    "JOBLIB_MULTIPROCESSING": "0",
    "MPLBACKEND": "agg",
    "JAX_PLATFORMS": "cpu",
    "NPROC": "1",  # XLA's thread pools
    "USER": "learner",  # torch names a cache after it
}
# Optional dependencies that a library needs only to be worked on.
_DEVELOPMENT = r"""extra *== *["'][\w-]*(?:test|dev|doc|all|lint|build|bench|check|cover|type|ci)"""


class Libraries(NamedTuple):
    specs: dict[str, ModuleSpec]  # of each top-level module that is within reach
    paths: list[str]  # that must be readable


def load(modules: list[str], search_path: list[str], folder: str) -> Libraries:
    """Import the modules, then leave only the standard library on the path."""
    standard = sys.path[:]
    sys.path += search_path
    os.environ.update(_ENVIRONMENT, MPLCONFIGDIR=os.path.join(folder, "matplotlib"))
    for name in modules:
        if "." not in name:
            importlib.import_module(name)
    import_quietly(modules, {})
    _use_libraries_once()
    loaded = {name for name in sys.modules if "." not in name} - sys.stdlib_module_names
    specs = {name: getattr(sys.modules[name], "__spec__", None) for name in loaded}
    paths = []
    if set(modules) - {"numpy"}:  # NumPy depends on nothing, and the search takes 50 ms
        paths = _dependencies({name.partition(".")[0] for name in modules}, loaded, search_path)
        names = {os.path.basename(path).partition(".")[0] for path in paths} - loaded
        specs |= {name: importlib.util.find_spec(name) for name in names if name.isidentifier()}
    found = {name: spec for name, spec in specs.items() if spec and name != "grader"}
    sys.path[:] = standard
    return Libraries(found, sorted({*paths, *_locations(found.values())}))


def import_quietly(modules: Iterable[str], reachable: Mapping[str, ModuleSpec]) -> None:
    """These are only guesses at what will be needed, and some may not be modules at all."""
    with findable(reachable):
        for name in modules:
            with suppress(Exception, SystemExit):
                importlib.import_module(name)


@contextmanager
def findable(reachable: Mapping[str, ModuleSpec]) -> Iterator[None]:
    class Finder:
        def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
            return reachable.get(name)

    sys.meta_path.append(finder := Finder())
    try:
        yield
    finally:
        sys.meta_path.remove(finder)


def _use_libraries_once() -> None:
    """Do here, once, what a library does on first use and could not do in the sandbox."""
    importlib.util.decode_source(b"")  # it imports tokenize
    if numpy := sys.modules.get("numpy"):
        # BLAS maps its buffers on first use, and ends the process if a memory limit refuses them.
        numpy.linalg.eigh(numpy.cov(numpy.eye(3)))
    if "sklearn" in sys.modules:  # its first fit looks in /proc for thread pools
        importlib.import_module("sklearn.cluster").KMeans(1, n_init=1).fit([[0.0]])
    if "matplotlib" in sys.modules:
        importlib.import_module("matplotlib.pyplot")  # which lists the system's fonts


def _locations(specs: Iterable[ModuleSpec]) -> Iterator[str]:
    for spec in specs:
        for folder in spec.submodule_search_locations or ():
            yield folder
            yield f"{folder}.libs"  # where a wheel keeps its shared libraries
        if spec.has_location and spec.origin:
            yield spec.origin


def _dependencies(libraries: set[str], loaded: set[str], search_path: list[str]) -> list[str]:
    """The top-level files and folders of the libraries' distributions, and of all they need."""
    from importlib.metadata import distributions

    found = reversed([*distributions(path=search_path)])  # so that the first on the path wins
    installed = {_normalized(each.metadata["Name"] or ""): each for each in found}
    contents = {name: _top_level(distribution) for name, distribution in installed.items()}
    listed = [name for name in installed if contents[name] & libraries]
    reached = list(listed)
    for name in reached:
        for requirement in installed[name].requires or ():
            wanted = _normalized(re.split(r"[^\w.-]", requirement)[0])
            # Optional NumPy stays out of reach, or the library would cost a no-NumPy bonus.
            is_welcome = "extra" not in requirement.partition(";")[2] or (
                name in listed
                and not re.search(_DEVELOPMENT, requirement)
                and (wanted != "numpy" or wanted in loaded)
            )
            if is_welcome and wanted in installed and wanted not in (*reached, "eigengrade"):
                reached.append(wanted)
    return [str(installed[name].locate_file(top)) for name in reached for top in contents[name]]


def _normalized(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def _top_level(distribution: Any) -> set[str]:
    listing = distribution.read_text("RECORD") or distribution.read_text("top_level.txt") or ""
    names = set(re.findall(r"^[\w-][^/,\n]*", listing, re.MULTILINE))
    return {name for name in names if name not in ("__pycache__", "grader")}
