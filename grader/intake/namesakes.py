"""A learner's own modules, of which some may be named like standard ones, as `statistics.py` is.

Python prefers such a file unless it has loaded the standard module already, which varies from a
script to a notebook. So the rule here is by use: the file is imported if it defines a name that
the importing code takes from a module. A stray `random.py` of experiments then does no harm.
"""

import os
import posixpath
import re
import sys
from collections.abc import Iterable, Sequence

from grader.course.course import Course
from grader.course.modules import Lookup, modules_beside
from grader.model.program import NAMESAKE_SUFFIX, Module, Source
from grader.syntax import scanning


def own_modules(source: Source, file: str, look_up: Lookup, course: Course) -> tuple[Module, ...]:
    """All that this file may import. `file` is what it stands for."""
    modules = {each.name: each for each in modules_beside(source, file, look_up)}
    importers = [source, *(each.source for each in modules.values())]
    for namesake in namesakes_beside(source, modules.values(), look_up):
        # An exercise may well be called `bisect`, and the next one need the real module.
        is_an_answer = any(each.file == f"{namesake.name}.py" for each in course.headings.values())
        if not (namesake.is_package or is_an_answer) and _is_used(namesake, importers):
            renamed = namesake._replace(name=namesake.name + NAMESAKE_SUFFIX)
            for each in (renamed, *modules_beside(namesake.source, file, look_up)):
                if each.source.path != source.path:
                    modules.setdefault(each.name, each)
    return tuple(modules.values())


def namesakes_beside(source: Source, modules: Iterable[Module], look_up: Lookup) -> list[Module]:
    """The files with the name of a standard module that it or its modules import."""
    folder = posixpath.dirname(source.path.replace(os.sep, "/"))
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
    defined = {*scanning.definitions(namesake.source), *scanning.other_bindings(namesake.source)}
    return any(defined & _names_taken(namesake.name, each.code) for each in importers)


def _names_taken(module: str, code: bytes) -> set[str]:
    text = code.decode(errors="replace")
    listed = " ".join(re.findall(rf"\bfrom +{module} +import *(\([^()]*\)|.*)", text))
    aliases = "|".join({module, *re.findall(rf"\b{module} +as +(\w+)", text)[:10]})
    words = re.findall(r"\w+", text if "*" in listed else listed)
    return {*words, *re.findall(rf"(?<![\w.])(?:{aliases})\.(\w+)", text)}
