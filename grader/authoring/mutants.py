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
    listed = bench.survey(Survey(scripts, (), _FAMILIES, allowance, _MAX_LISTED, for_author=True))
    lent = _lent_lines(exam.exercise)
    own = [each for each in listed if each.module == 0 and each.line not in lent]
    return sorted(own[:MAX_MUTANTS], key=lambda each: each.line)


def _lent_lines(exercise: Exercise) -> set[int]:
    tree = ast.parse(exercise.reference[0].source.code)
    whole = [name for need in exercise.needs for name in need.functions if name not in need.methods]
    lent = needed_for(tree.body, whole)
    for need in (need for need in exercise.needs if need.file == exercise.file):
        for owner, names in need.methods.items():
            lent += [each for name in names for each in methods_named(tree, owner, name, need.file)]
    return {line for node in lent for line in range(node.lineno, (node.end_lineno or 0) + 1)}
