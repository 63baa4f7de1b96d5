"""Which of a learner's other files an answer may import.

course/modules.py finds those beside it. This adds what only a learner's code gets up to: changing
`sys.path`, running a notebook, and naming a file like a standard module.
"""

import posixpath
import re
import sys
from collections.abc import Iterable, Sequence

from grader.course.course import Course
from grader.course.files import is_inside
from grader.course.modules import Lookup, folder_of, modules_beside
from grader.model.program import NAMESAKE_SUFFIX, Module, Source, beyond_standard
from grader.syntax import scanning

_MAX_TRIES = 20  # of the folders, the notebooks and the aliases that a file names
_MAX_IMPORTS = 50  # that are sought in each of those folders
_BYTES_BEFORE, _BYTES_AFTER = 300, 1000  # a path may be put in a variable before it is added
_IMPORT = re.compile(rb"(?m)(?:^|;)[ \t]*(?:from +(\w+)|import +([\w., ]+))")
_MODULES_NAMED = re.compile(rb"(?m)^[ \t]*(?:(?:from +\.+ +)?import +[\w., ]+|(?:from|%run) +\S+)")
_QUOTED = re.compile(r"""["']([^"'\n\0]{0,200})["']""")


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
    if not modules:
        return []
    words = names_in_imports([source, *(each.source for each in modules)])
    return [m for m in modules if m.name.partition(".")[0].removesuffix(NAMESAKE_SUFFIX) in words]


def names_in_imports(sources: Iterable[Source]) -> set[str]:
    """Every part of each dotted module name that they import."""
    lines = b" ".join(line for each in sources for line in _MODULES_NAMED.findall(each.code))
    return set(re.findall(r"\w+", lines.decode(errors="replace")))


def imported_names(source: Source) -> list[str]:
    """The top-level modules that its absolute imports name, in order."""
    listed = b",".join(origin or names for origin, names in _IMPORT.findall(source.code))
    return list(dict.fromkeys(re.findall(r"(?:^|,) *(\w+)", listed.decode())))


def _along_the_path(source: Source, look_up: Lookup, top: str | None) -> Lookup:
    """Seeks what is not beside the file wherever it may have been on `sys.path` at home."""
    folder = folder_of(source)
    elsewhere = _found_on_the_path(source, look_up, top)
    # src/hw1.py, run from above, imports src.helpers.
    if (own_name := posixpath.basename(folder)) in imported_names(source):
        elsewhere[own_name] = {rest: s for rest, s in look_up(folder).items() if rest != ".py"}
    return lambda path: look_up(path) or elsewhere.get(posixpath.basename(path), {})


def _found_on_the_path(
    source: Source, look_up: Lookup, top: str | None
) -> dict[str, dict[str, Source]]:
    """By name, the look-up of each module that it imports, and of those that they import."""
    roots = [folder_of(source), *_path_entries(source)]
    roots = [root for root in roots if top is None or is_inside(root or ".", top or ".")]
    found: dict[str, dict[str, Source]] = {}
    importers = [source]
    for importer in importers:
        for name in beyond_standard(imported_names(importer)):
            if name not in found and len(found) < _MAX_IMPORTS:
                tries = (look_up(posixpath.join(root, name)) for root in roots)
                found[name] = next(filter(None, tries), {})
                importers += found[name].values()
    return found


def _path_entries(source: Source) -> list[str]:
    """The folders that it spells out near `sys.path`, and the two that it may be run from."""
    folder = folder_of(source)
    bases = [folder, parent := posixpath.dirname(folder), posixpath.dirname(parent)]
    paths = [*_spelled_out(source.code)[:_MAX_TRIES], ""]
    roots = (posixpath.normpath(posixpath.join(base, path)) for path in paths for base in bases)
    return ["" if root == "." else root for root in dict.fromkeys(roots)]


def _spelled_out(code: bytes) -> list[str]:
    """The strings near the first `sys.path`, as relative paths."""
    if (start := code.find(b"sys.path")) < 0:
        return []
    nearby = code[max(start - _BYTES_BEFORE, 0) : start + _BYTES_AFTER].decode(errors="replace")
    paths = []
    for text in _QUOTED.findall(nearby):
        path = posixpath.normpath(text.replace("\\", "/"))
        if not posixpath.isabs(path):
            paths.append(path)
        # Of a path on the learner's own machine, only the last name can be found here.
        paths.append(posixpath.basename(path))
    return list(dict.fromkeys(paths))


def _notebooks_run_by(source: Source, look_up: Lookup) -> list[Module]:
    names = re.findall(rb"%run +(?:-\w+ +)*(?:\./)?(\w+)\.ipynb", source.code)
    return [
        Module(name, notebook)
        for name in map(bytes.decode, names[:_MAX_TRIES])
        for notebook in look_up(posixpath.join(folder_of(source), f"{name}.ipynb")).values()
        if not notebook.problem
    ]


def namesakes_beside(source: Source, modules: Iterable[Module], look_up: Lookup) -> list[Module]:
    """The files with the name of a standard module that it or its modules import."""
    folder = folder_of(source)
    importers = source, *(module.source for module in modules)
    names = {name for each in importers for name in imported_names(each)} & sys.stdlib_module_names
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
    """By `from module import name` or `module.name`. After a star import, any word may be one."""
    text = code.decode(errors="replace")
    listed = " ".join(re.findall(rf"\bfrom +{module} +import *(\([^()]*\)|.*)", text))
    aliases = "|".join({module, *re.findall(rf"\b{module} +as +(\w+)", text)[:_MAX_TRIES]})
    words = re.findall(r"\w+", text if "*" in listed else listed)
    return {*words, *re.findall(rf"(?<![\w.])(?:{aliases})\.(\w+)", text)}
