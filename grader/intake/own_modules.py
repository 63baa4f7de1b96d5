"""Which of a learner's other files an answer may import.

course/modules.py finds those beside it. This adds what only a learner's code gets up to: changing
`sys.path`, running a notebook, and naming a file like a standard module.
"""

import os
import posixpath
import re
import sys
from collections.abc import Iterable, Sequence

from grader.course.course import Course
from grader.course.files import is_inside
from grader.course.modules import Lookup, modules_beside
from grader.model.program import NAMESAKE_SUFFIX, Module, Source, beyond_standard
from grader.syntax import scanning

_MAX_TRIES = 20  # of the names that a file imports, and of the folders that it spells out
_IMPORTED = re.compile(rb"(?m)^[ \t]*(?:import|from) +(\w+)")
_MODULES_NAMED = re.compile(rb"(?m)^[ \t]*(?:(?:from +\.+ +)?import +[\w., ]+|(?:from|%run) +\S+)")
_QUOTED_PATH = re.compile(rb"""["']([\w./\\ -]{1,100})["']""")


def own_modules(
    source: Source, file: str, look_up: Lookup, course: Course, top: str | None = None
) -> tuple[Module, ...]:
    """`file` is what the source stands for. `top` is the highest folder that is the learner's."""
    look_further = _along_the_path(source, look_up, top)
    modules = {each.name: each for each in modules_beside(source, file, look_further)}
    importers = [source, *(each.source for each in modules.values())]
    unusual = _notebooks_run_by(source, look_up)
    for namesake in namesakes_beside(source, modules.values(), look_up):
        # An exercise may well be called `bisect`, and the next one need the real module.
        is_an_answer = any(each.file == f"{namesake.name}.py" for each in course.headings.values())
        if not (namesake.is_package or is_an_answer) and _is_used(namesake, importers):
            unusual.append(namesake._replace(name=namesake.name + NAMESAKE_SUFFIX))
    for module in unusual:
        modules[module.name] = module
        for each in modules_beside(module.source, file, look_further):
            modules.setdefault(each.name, each)
    return tuple(each for each in modules.values() if each.source.path != source.path)


def plainly_imported(source: Source, modules: Sequence[Module]) -> list[Module]:
    """Those that an import names. A mere word near one is enough to put a module within reach."""
    codes = [source.code, *(each.source.code for each in modules)]
    lines = b" ".join(line for code in codes for line in _MODULES_NAMED.findall(code))
    words = set(re.findall(r"\w+", lines.decode(errors="replace")))
    return [m for m in modules if m.name.partition(".")[0].removesuffix(NAMESAKE_SUFFIX) in words]


def _folder_of(source: Source) -> str:
    return posixpath.dirname(source.path.replace(os.sep, "/"))


def _along_the_path(source: Source, look_up: Lookup, top: str | None) -> Lookup:
    """Seeks what is not beside the file wherever it may have been on `sys.path` at home."""
    folder = _folder_of(source)
    imported = [name.decode() for name in dict.fromkeys(_IMPORTED.findall(source.code))]
    imported = beyond_standard(imported)[:_MAX_TRIES]
    roots = _path_entries(source) if b"sys.path" in source.code else []
    roots = [root for root in roots if top is None or is_inside(root or ".", top or ".")]

    def look_further(path: str) -> dict[str, Source]:
        name = posixpath.basename(path)
        if (found := look_up(path)) or name not in imported:
            return found
        if name == posixpath.basename(folder):  # src/hw1.py, run from above, imports src.helpers
            return {rest: each for rest, each in look_up(folder).items() if rest != ".py"}
        return next(filter(None, (look_up(posixpath.join(root, name)) for root in roots)), {})

    return look_further


def _path_entries(source: Source) -> list[str]:
    """Guesses at the folders that it adds: the two above its own, and those that it spells out."""
    folder = _folder_of(source)
    bases = [folder, parent := posixpath.dirname(folder), posixpath.dirname(parent)]
    start = source.code.index(b"sys.path")
    nearby = source.code[max(start - 300, 0) : start + 1000]
    written = [text.decode().replace("\\", "/") for text in _QUOTED_PATH.findall(nearby)]
    # Of a path on the learner's own machine, only the last name can be found here.
    paths = [posixpath.basename(text) if text[0] == "/" else text for text in written]
    joined = (posixpath.join(base, path) for path in (*paths[:_MAX_TRIES], "") for base in bases)
    roots = dict.fromkeys(map(posixpath.normpath, joined))
    return ["" if root == "." else root for root in roots]


def _notebooks_run_by(source: Source, look_up: Lookup) -> list[Module]:
    names = re.findall(rb"%run +(?:-\w+ +)*(?:\./)?(\w+)\.ipynb", source.code)
    return [
        Module(name, notebook)
        for name in map(bytes.decode, names[:_MAX_TRIES])
        for notebook in look_up(posixpath.join(_folder_of(source), f"{name}.ipynb")).values()
        if not notebook.problem
    ]


def namesakes_beside(source: Source, modules: Iterable[Module], look_up: Lookup) -> list[Module]:
    """The files with the name of a standard module that it or its modules import."""
    folder = _folder_of(source)
    names = {
        name
        for each in (source, *(module.source for module in modules))
        for name in scanning.words_near_imports(each.code) & sys.stdlib_module_names
        if scanning.seems_to_import(each.code, name)
    }
    return [
        Module(name, other, is_package=rest != ".py")
        for name in sorted(names)
        for rest, other in look_up(posixpath.join(folder, name)).items()
        if rest in (".py", "/__init__.py") and other.path != source.path and not other.problem
    ]


def _is_used(namesake: Module, importers: Sequence[Source]) -> bool:
    """Whether it defines a name that they take from it, which a stray `random.py` does not.

    Python prefers such a file unless the standard module is loaded already, and that varies.
    """
    defined = {*scanning.definitions(namesake.source), *scanning.other_bindings(namesake.source)}
    return any(defined & _names_taken(namesake.name, each.code) for each in importers)


def _names_taken(module: str, code: bytes) -> set[str]:
    text = code.decode(errors="replace")
    listed = " ".join(re.findall(rf"\bfrom +{module} +import *(\([^()]*\)|.*)", text))
    aliases = "|".join({module, *re.findall(rf"\b{module} +as +(\w+)", text)[:10]})
    words = re.findall(r"\w+", text if "*" in listed else listed)
    return {*words, *re.findall(rf"(?<![\w.])(?:{aliases})\.(\w+)", text)}
