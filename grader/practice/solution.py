"""The part of a reference that a learner has earned by passing its exercise."""

import ast
import re
from collections.abc import Collection
from importlib.util import decode_source
from typing import NamedTuple

from grader.course.course import Course
from grader.course.definitions import parse
from grader.fault import Fault
from grader.grading.grader import Grader
from grader.grading.session import Session
from grader.intake.targets import Targets
from grader.model.program import Module, module_name
from grader.syntax.dependencies import bound, globals_read, needed_for

_MARKS = re.compile(r"(?im)^[ \t]*#+ *(?:BEGIN|END) SOLUTION\b.*\n?|[ \t]*# *given[ \t]*$")


class Solution(NamedTuple):
    code: str
    left_out: list[str]  # what it uses of other exercises' answers


def earned_solution(session: Session, name: str) -> Solution:
    course = session.course
    exercise = course.load(name)
    if not exercise.reference:
        raise Fault("This copy of the course has no solutions.")
    if not course.syllabus.shows_solutions:
        raise Fault("This course does not show its solutions.")
    own = set(course.headings[name].functions)
    # Exercises may share a class, whose reference then answers them all.
    sharing = [
        each.name
        for each in course.headings.values()
        if each.file == exercise.file and own & set(each.functions)
    ]
    grader = Grader(
        session.exam, Targets(course).workspace(sharing), session.runner, session.options
    )
    for each in sharing:
        if grader.on_own_code(each).result.status != "passed":
            raise NotEarned(each)
    return _excerpt(course, exercise.reference, own)


class NotEarned(Exception):
    """Its argument is the exercise that is yet to be passed."""


def _excerpt(course: Course, reference: tuple[Module, ...], own: set[str]) -> Solution:
    others = {name for each in course.headings.values() for name in each.functions} - own
    graded = {module_name(each.file) for each in course.headings.values()}
    main, *modules = reference
    statements = _needed(main, own, others)
    if missing := own - set().union(*map(bound, statements)):
        raise Fault(
            f"One statement gives {min(missing)} and another exercise's answer, so it is not shown."
        )
    code = _text(main, statements)
    used = set().union(*map(globals_read, statements))
    for helper in (each for each in modules if each.name not in graded):
        words = set(re.findall(r"\w+", code))
        if helper.name.rpartition(".")[2] in words and (more := _needed(helper, words, others)):
            code += f"\n\n\n# In {helper.name}:\n{_text(helper, more)}"
            used = used.union(*map(globals_read, more))
    return Solution(code, sorted(used & others))


def _needed(module: Module, names: Collection[str], others: set[str]) -> list[ast.stmt]:
    body = parse(module.source.code, module.source.path).body
    allowed = [
        n for n in body if isinstance(n, ast.Import | ast.ImportFrom) or not bound(n) & others
    ]
    return needed_for(allowed, names, with_calls=False)


def _text(module: Module, statements: list[ast.stmt]) -> str:
    source = decode_source(module.source.code)
    lines, pieces = source.split("\n"), []
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            first = min(each.lineno for each in (node, *node.decorator_list))
            pieces.append("\n".join(["", "", *lines[first - 1 : node.end_lineno], "", ""]))
        else:  # its line may hold another statement
            pieces.append(ast.get_source_segment(source, node) or "")
    return re.sub(r"\n{4,}", "\n\n\n", _MARKS.sub("", "\n".join(pieces))).strip()
