"""Small wrong edits of a reference. One that passes every case may show a hole in the cases."""

import ast

from grader.course.definitions import methods_named
from grader.exam.edited import scripts_for
from grader.exam.exam import Exam
from grader.model.exercise import Exercise
from grader.run.bench import Bench, Listed, encoded
from grader.run.protocol import Allowance, Survey
from grader.syntax.dependencies import needed_for

# Those that take something away or turn it round. One that adds a step seldom changes anything.
_FAMILIES = (
    *("opposite", "dropped call", "dropped axis", "dropped option", "dropped slice"),
    *("inverse operator", "near comparison", "near constant", "dropped term"),
    *("loop items", "removal"),
)
MAX_MUTANTS = 300
_MAX_LISTED = 5000


def mutants(exam: Exam, bench: Bench, allowance: Allowance) -> list[Listed]:
    """Only of the code that this exercise runs, and that is not another's to prove."""
    scripts = encoded(scripts_for(exam, bench, exam.exercise.cases))
    survey = Survey(
        scripts=scripts,
        base=(),
        families=_FAMILIES,
        allowance=allowance,
        most=_MAX_LISTED,
        for_author=True,
    )
    of_needs = _lines_of_needs(exam.exercise)
    in_main = (each for each in bench.survey(survey) if each.module == 0)
    own = [each for each in in_main if each.line not in of_needs]
    return sorted(own[:MAX_MUTANTS], key=lambda each: each.line)


def _lines_of_needs(exercise: Exercise) -> set[int]:
    tree = ast.parse(exercise.reference[0].source.code)
    whole = [name for need in exercise.needs for name in need.functions if name not in need.methods]
    nodes = needed_for(tree.body, whole)
    for need in (need for need in exercise.needs if need.file == exercise.file):
        for owner, names in need.methods.items():
            nodes += [
                each for name in names for each in methods_named(tree, owner, name, need.file)
            ]
    return {line for node in nodes for line in range(node.lineno, (node.end_lineno or 0) + 1)}
