"""Finds the modules that lie beside a file and that it may import."""

import keyword
import os
import posixpath
import sys
from collections.abc import Callable, Iterable

from grader.course.files import is_inside, walk
from grader.course.sources import read_source
from grader.model.program import Module, Source, module_at
from grader.syntax.scanning import words_near_imports

MAX_MODULES = 500
MAX_WORDS = 2000
# For a path P: the file P.py as ".py", and each .py file below the folder P as "/NAME.py".
# For the path of a notebook: that notebook, as "".
Lookup = Callable[[str], dict[str, Source]]


def folder_of(source: Source) -> str:
    return posixpath.dirname(source.path.replace(os.sep, "/"))


def modules_beside(source: Source, file: str, look_up: Lookup) -> list[Module]:
    """`file` is what the source stands for, such as needle/ops.py, whatever its own name."""
    folder, package = folder_of(source), posixpath.dirname(file)
    found: dict[str, Source] = {}
    if package and f"/{folder}".endswith(f"/{package}"):
        folder = folder.removesuffix(package).rstrip("/")
    elif package:  # the package's files were handed in without their folder
        found = {package + rest: each for rest, each in look_up(folder).items() if rest != ".py"}
    pending = [file.partition("/")[0]] if package else []
    pending += _possible_imports(source, *found.values())
    tried: set[str] = set()
    for name in pending:
        if name not in tried and len(tried) < MAX_WORDS and len(found) < MAX_MODULES:
            tried.add(name)
            new = look_up(posixpath.join(folder, name))
            found |= {name + rest: each for rest, each in new.items()}
            pending += _possible_imports(*new.values())
    return [
        module_at(path, each)
        for path, each in found.items()
        if path != file and each.path != source.path and not each.problem
    ]


def _possible_imports(*sources: Source) -> list[str]:
    words = {word for source in sources for word in words_near_imports(source.code)}
    return sorted(word for word in words - sys.stdlib_module_names if not keyword.iskeyword(word))


def on_disk(closed: Iterable[str] = ()) -> Lookup:
    """`closed` are folders from which nothing may be imported. No link is followed."""

    def look_up(path: str) -> dict[str, Source]:
        path = path or "."
        rests = [".py"] if os.path.isfile(f"{path}.py") and not os.path.islink(f"{path}.py") else []
        if path.endswith(".ipynb") and os.path.isfile(path) and not os.path.islink(path):
            rests = [""]
        if os.path.isdir(path) and not os.path.islink(path):
            listed = (f"/{name}" for name, is_file in walk(path) if is_file)
            rests += sorted(rest for rest in listed if rest.endswith(".py"))[:MAX_MODULES]
        return {
            rest: read_source(os.path.normpath(path + rest))
            for rest in rests
            if not any(is_inside(path + rest, folder) for folder in closed)
        }

    return look_up
