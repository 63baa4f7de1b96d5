"""What `grade check` warns of: it is often a slip, but may be meant."""

import ast
import re
from collections.abc import Iterator

from grader.course.stub import UNROUNDED
from grader.judge.forms import LARGE_ARRAY, as_lists
from grader.judge.values import is_number, is_rounded
from grader.model.exercise import Case, Exercise, Rule
from grader.model.values import atoms
from grader.syntax import scanning, scripts
from grader.syntax.dependencies import names_in

_NOISE = 1e-13
_COMPARISONS = "allclose", "isclose", "array_equal", "equal", "equals"
_LATEX = r"\$\$|\$[^$\n]*[\\_^][^$\n]*\$|\\(frac|sum|sqrt)\b"  # but not two prices in a line
_ROUNDING = rb"\ba?round\w*\(|\.\df\b"  # round(), np.around(), or a format such as .4f


def advice_on(written: Exercise, prepared: Exercise) -> Iterator[str]:
    """`written` still has its hidden cases marked, and `prepared` has every answer."""
    if re.search(_LATEX, written.statement):
        yield "the statement holds LaTeX, which a terminal shows raw. Write formulas as `code`."
    yield from _on_rounding(prepared)
    if tiny := next(filter(_is_lost_in_its_tolerance, prepared.cases), None):
        yield (
            f"the answer to {tiny.name!r} is so small that 0 passes too. If its digits matter, "
            "name only `rtol` in `compare`."
        )
    for case in {case.run: case for case in written.cases if case.run}.values():
        if line := line_that_judges(case):
            yield (
                f"{written.path}:{line}: the script has an assert or returns a comparison. It runs "
                "beside the learner's code, which could fake that. Return the values instead."
            )
    variables = {each.name for each in written.definitions if each.kind == "variable"}
    for case in written.cases:
        used = names_in(ast.parse(case.run)) if case.run else {written.function}
        if case.weight and not case.hidden and not case.input and used & variables:
            yield (
                f"{written.path}:{case.line}: a learner can paste in the answer to {case.name!r} "
                "from the report. Make the case hidden, and let one of weight 0 check its form."
            )


def _is_lost_in_its_tolerance(case: Case) -> bool:
    """An answer that is only rounding noise around 0 is not."""
    numbers = [abs(x) for x in atoms(as_lists(case.expected, LARGE_ARRAY)) if is_number(x)]
    is_own_choice = not case.rule.is_default or case.rule.check or case.generated
    return not is_own_choice and _NOISE < max(numbers, default=0) <= case.rule.atol


def line_that_judges(case: Case) -> int:
    """Where in the case file its script passes a verdict of its own, if it does."""
    tree = ast.parse(case.run)
    returned = [node for each in scripts.returns(tree) for node in _parts(each.value)]
    lines = [node.lineno for node in ast.walk(tree) if isinstance(node, ast.Assert)]
    lines += [node.lineno for node in returned if _is_comparison(node)]
    return case.run_line + min(lines) - 1 if lines else 0


def _parts(node: ast.expr | None) -> list[ast.expr]:
    match node:
        case ast.Tuple(items) | ast.List(items) | ast.Dict(values=items) | ast.BoolOp(values=items):
            return [part for item in items for part in _parts(item)]
        case ast.Call(ast.Name("bool" | "all" | "any"), [inner]) | ast.GeneratorExp(inner):
            return _parts(inner)
    return [node] if node else []


def _is_comparison(node: ast.expr) -> bool:
    match node:
        case ast.Call(ast.Attribute(ast.Compare(), "all" | "any")) | ast.Compare():
            return True
        case ast.Call(ast.Attribute(attr=name) | ast.Name(name)):
            return name in _COMPARISONS
    return False


def _on_rounding(exercise: Exercise) -> Iterator[str]:
    reference = exercise.reference[0].source
    if exercise.rule.decimals is not None and UNROUNDED not in scanning.definitions(reference):
        yield "give the reference an `unrounded`, so that rounding either way passes."
    cases = [case for case in exercise.cases if not _demands_rounding(case.rule)]
    entries = [x for case in cases for x in atoms(as_lists(case.expected, LARGE_ARRAY))]
    fractions = [x for x in entries if type(x) is float and x % 1 > 0]
    decimals = next((n for n in range(9) if all(is_rounded(x, n) for x in fractions)), None)
    rounds = re.search(_ROUNDING, reference.code)
    if rounds and decimals and any(case.rule.atol < 0.5 * 10**-decimals for case in cases):
        yield (
            f"the reference rounds to {decimals} decimals, so an answer that is rounded otherwise "
            f"or not at all fails. Say so with `compare: {{decimals: {decimals}}}`."
        )


def _demands_rounding(rule: Rule) -> bool:
    return rule.decimals is not None or any(map(_demands_rounding, rule.parts.values()))
