"""The part of a reference that a learner has earned by passing its exercise."""

import ast
import re
from collections.abc import Collection
from importlib.util import decode_source
from typing import NamedTuple

from grader.course.course import Course
from grader.course.definitions import Scope, parse
from grader.course.marks import first_line
from grader.fault import Fault
from grader.grading.grader import Grader
from grader.grading.session import Session
from grader.intake.targets import Targets
from grader.model.exercise import Heading
from grader.model.program import Module, module_name
from grader.syntax.dependencies import bound, globals_read, names_in, needed_for

_MARKS = re.compile(r"(?im)^[ \t]*#+ *(?:BEGIN|END) SOLUTION\b.*\n?|[ \t]*# *given[ \t]*$")


class Solution(NamedTuple):
    code: str
    left_out: list[str]  # what it uses of other exercises' answers


class NotEarned(Exception):
    """Its argument is the exercise that is yet to be passed."""


def earned_solution(session: Session, name: str) -> Solution:
    course = session.course
    exercise, heading = course.load(name), course.headings[name]
    if not exercise.reference:
        raise Fault("This copy of the course has no solutions.")
    if not course.syllabus.shows_solutions:
        raise Fault("This course does not show its solutions.")
    answered = [each.name for each in course.headings.values() if _overlaps(heading, each)]
    placement = Targets(course).workspace(answered)
    grader = Grader(session.exam, placement, session.runner, session.options)
    for each in dict.fromkeys([name, *answered]):
        if grader.on_own_code(each).result.status != "passed":
            raise NotEarned(each)
    return _excerpt(course, exercise.reference, heading)


def _overlaps(shown: Heading, other: Heading) -> bool:
    """Whether one exercise's reference answers the other too, as a class does its methods."""
    shared = set(shown.functions) & set(other.functions) if shown.file == other.file else set()
    return any(
        name not in shown.methods
        or name not in other.methods
        or set(shown.methods[name]) & set(other.methods[name])
        for name in shared
    )


def _excerpt(course: Course, reference: tuple[Module, ...], heading: Heading) -> Solution:
    own, headings = set(heading.functions), course.headings.values()
    others = {name for each in headings for name in each.functions} - own
    main, *modules = reference
    body = parse(main.source.code, main.source.path).body
    for node in body:
        if isinstance(node, ast.ClassDef) and node.name in heading.methods:
            graded = {name for each in headings for name in each.methods.get(node.name, ())}
            node.body = _members(node, heading.methods[node.name], graded)
    statements = _needed(body, own, others)
    if missing := own - set().union(*map(bound, statements)):
        raise Fault(f"{min(missing)} is not shown: its statement answers another exercise too.")
    code = _text(main, statements, heading.methods)
    graded_modules = {module_name(each.file) for each in headings}
    for helper in (each for each in modules if each.name not in graded_modules):
        words = set(re.findall(r"\w+", code))
        if helper.name.rpartition(".")[2] in words:
            more = _needed(parse(helper.source.code, helper.source.path).body, words, others)
            code += f"\n\n\n# In {helper.name}:\n{_text(helper, more, ())}" if more else ""
            statements += more
    return Solution(code, sorted(others & set().union(*map(globals_read, statements))))


def _members(node: ast.ClassDef, methods: Collection[str], graded: set[str]) -> list[ast.stmt]:
    """These methods, and the members that they use and that no exercise asks for."""
    kept = [each for each in node.body if bound(each).intersection(methods)]
    for member in kept:
        attributes = (each.attr for each in ast.walk(member) if isinstance(each, ast.Attribute))
        used = names_in(member).union(attributes) - graded
        kept += [each for each in node.body if each not in kept and bound(each) & used]
    return [each for each in node.body if each in kept]


def _needed(body: list[ast.stmt], names: Collection[str], others: set[str]) -> list[ast.stmt]:
    allowed = [
        n for n in body if isinstance(n, ast.Import | ast.ImportFrom) or not bound(n) & others
    ]
    return needed_for(allowed, names, with_calls=False)


def _text(module: Module, statements: list[ast.stmt], trimmed: Collection[str]) -> str:
    """`trimmed` are the classes that have lost some of their members."""
    source = decode_source(module.source.code)
    lines, pieces = source.split("\n"), []

    def written(node: ast.stmt) -> str:
        return "\n".join(lines[first_line(node) - 1 : node.end_lineno])

    for node in statements:
        if isinstance(node, ast.ClassDef) and node.name in trimmed:
            members = "\n\n".join(map(written, node.body))
            pieces.append(f"\n\nclass {node.name}:  # in part\n{members}\n\n")
        elif isinstance(node, Scope):
            pieces.append(f"\n\n{written(node)}\n\n")
        else:  # its line may hold another statement
            pieces.append(ast.get_source_segment(source, node) or "")
    return re.sub(r"\n{4,}", "\n\n\n", _MARKS.sub("", "\n".join(pieces))).strip()
