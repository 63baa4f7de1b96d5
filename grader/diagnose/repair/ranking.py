"""Which repair is likeliest to be at the fault, and which edit has come nearest to being one."""

from grader.diagnose.repair.places import Repair, place_of
from grader.judge.compare import compare
from grader.model.exercise import Case
from grader.model.outcome import Outcome
from grader.syntax.edits.families import FAMILIES

# These often make up for a fault on another line, or for one in the value that they are given.
_COMPENSATING = {"ordering", "transpose", "removal", "update", "indentation", "off by one"}
_COMPENSATING |= {"sign", "conversion", "copy", "shape", "missing index", "statement order"}


def rank(repair: Repair) -> tuple[object, ...]:
    """Among equals the earlier line comes first, since a later one may only undo its fault."""
    edit = repair[-1]
    tier = FAMILIES[edit.family].tier
    return tier, edit.family in _COMPENSATING, edit.is_repeated, place_of(edit), edit.number


def after_first(repairs: list[Repair], first: Repair) -> list[Repair]:
    """The order for a second place.

    A missing step can be made up for on any of a run of lines, so the far end of it comes next.
    """
    others = [each for each in repairs if place_of(each[-1]) != place_of(first[-1])]
    if FAMILIES[first[-1].family].tier == 0:
        return others
    return sorted(others, key=lambda each: -abs(each[-1].line - first[-1].line))


def nearness(case: Case, outcome: Outcome) -> tuple[int, int]:
    """An answer beats an error, the right shape beats a wrong one, and then entries count."""
    if outcome.kind != "returned" or outcome.value is None or case.raises:
        return 0, 0
    if case.rule.check or (mismatch := compare(case, outcome)) is None:
        return 2, 0
    wrong_shapes = sum(each.kind == "shape" for each in mismatch.differences)
    if wrong_shapes:
        return 1, 0
    return 2, -sum(2 if each.kind == "value" else 1 for each in mismatch.differences)
