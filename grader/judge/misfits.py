"""Rules that cannot judge their own expected answer. That is the course's fault."""

from grader.judge.align import SIGNS, orthonormal
from grader.judge.formatting import describe
from grader.judge.forms import comparable
from grader.judge.values import entries, is_matrix, shape
from grader.model.exercise import Rule
from grader.model.values import Opaque, Value, atoms


def misfit(expected: Value, rule: Rule) -> str | None:
    if objects := [atom for atom in atoms(expected) if type(atom) is Opaque]:
        return (
            f"the answer holds an object, {objects[0]}, that is not data. "
            "Return its values from a 'run' script, or set that part to 'ignore'"
        )
    if rule.check or not (rule.parts or rule.up_to or rule.ties):
        return None
    return _misfit(comparable(expected, expected, rule)[0], rule)


def _misfit(expected: Value, rule: Rule) -> str | None:
    if rule.parts:
        return _misfit_of_parts(expected, rule)
    dimensions = None if isinstance(expected, dict) else shape(expected)
    if rule.up_to in ("column_sign", "row_sign") and (dimensions is None or len(dimensions) > 2):
        return f"{rule.up_to} needs a matrix, not {describe(expected)}. Use 'parts'"
    if rule.up_to in ("order", "relabeling") and not isinstance(expected, list):
        return f"{rule.up_to} needs a list, not {describe(expected)}"
    if rule.up_to == "relabeling" and _holds_a_dict(expected):
        return "relabeling needs a list of labels, but this one holds dicts"
    return _misfit_of_ties(expected, rule)


def _misfit_of_ties(expected: Value, rule: Rule) -> str | None:
    for tie in rule.ties:
        if not is_matrix(expected) or any(j >= len(expected[0]) for j in tie.columns):
            return f"'ties' names a column that the answer, of {describe(expected)}, lacks"
        if any(len(vector) != len(expected) for vector in tie.span):
            return f"each vector of a tie's 'span' needs {len(expected)} entries"
        if len(orthonormal(tie.span)) < max(1, len(tie.columns)):
            return "a tie's 'span' needs at least as many independent vectors as it has columns"
    return None


def _misfit_of_parts(expected: Value, rule: Rule) -> str | None:
    keys = [key for key, _ in entries(expected)] if isinstance(expected, list | dict) else []
    for key, part in rule.parts.items():
        if part.ignore and isinstance(expected, dict):
            continue
        if key not in keys:
            return f"'parts' names {key!r}, but the answer is {describe(expected)}"
        pair = (part, rule.of_part(part.signs_with)) if part.signs_with is not None else ()
        if any(each.up_to not in SIGNS or each.ties for each in pair):
            return "both parts of a 'signs_with' pair need a sign rule in 'up_to', and no 'ties'"
        if problem := _misfit(expected[key], part):
            return problem
    judged = [rule.of_part(key) for key in keys if not rule.of_part(key).ignore]
    if all(part.weight == 0 for part in judged):
        return "every part is ignored or weighs nothing"
    return None


def _holds_a_dict(value: Value) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(map(_holds_a_dict, value)))
