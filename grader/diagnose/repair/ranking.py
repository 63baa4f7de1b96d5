"""Which repair is likeliest to be at the fault, and which edit has come nearest to being one."""

import math
from itertools import zip_longest
from typing import NamedTuple

from grader.diagnose.repair.places import Repair, place_of
from grader.judge.compare import compare
from grader.model.exercise import Case
from grader.model.outcome import Outcome
from grader.model.result import Difference
from grader.syntax.edits.families import FAMILIES

# These often make up for a fault on another line, or for one in the value that they are given.
_COMPENSATING = {"ordering", "transpose", "removal", "update", "indentation", "off by one"}
_COMPENSATING |= {"sign", "conversion", "copy", "shape", "missing index", "statement order"}

# These bend a value until it fits, and say little of what was meant.
_CONTRIVED = {"missing call", "inner call", "missing power", "last step", "missing index"}
_PROGRESS = 0.8  # of the error, that may remain
_RIGHT_SHAPE, _WRONG_SHAPE, _NO_ANSWER = range(3)


def rank(repair: Repair) -> tuple[object, ...]:
    """Among equals the earlier line comes first, since a later one may only undo its fault."""
    edit = repair[-1]
    doubts = edit.family in _CONTRIVED, edit.family in _COMPENSATING, edit.is_repeated
    return FAMILIES[edit.family].tier, *doubts, place_of(edit), edit.number


def after_first(repairs: list[Repair], first: Repair) -> list[Repair]:
    """The order for a second place.

    A missing step can be made up for on any of a run of lines, so the far end of it comes next.
    """
    others = [each for each in repairs if place_of(each[-1]) != place_of(first[-1])]
    if FAMILIES[first[-1].family].tier == 0:
        return others
    line = first[-1].line
    return sorted(others, key=lambda r: (r[-1].family in _CONTRIVED, -abs(r[-1].line - line)))


class Distance(NamedTuple):
    """From the right answer. An answer beats an error, and the right shape beats a wrong one."""

    form: int
    entries: int = 0  # that are wrong
    error: float = 0

    def is_less_wrong(self, other: "Distance") -> bool:
        return (self.form, self.entries) < (other.form, other.entries)

    def has_less_error(self, other: "Distance") -> bool:
        return self.form == _RIGHT_SHAPE and self.error < _PROGRESS * other.error


def distance(case: Case, outcome: Outcome) -> Distance:
    if outcome.kind != "returned" or outcome.value is None or case.raises:
        return Distance(form=_NO_ANSWER)
    if case.rule.check or (mismatch := compare(case, outcome)) is None:
        return Distance(form=_RIGHT_SHAPE)
    found = mismatch.differences
    if any(each.kind == "shape" for each in found):
        return Distance(form=_WRONG_SHAPE)
    entries = sum(2 if each.kind == "value" else 1 for each in found)  # unrounded is half wrong
    return Distance(form=_RIGHT_SHAPE, entries=entries, error=sum(map(_relative_error, found)))


def _relative_error(difference: Difference) -> float:
    """At most 1, so that no entry outweighs the others."""
    try:
        expected, actual = float(difference.expected), float(difference.actual)
        error = abs(expected - actual) / (abs(expected) + abs(actual))
    except (TypeError, ValueError, ArithmeticError):
        return 1
    return 1 if math.isnan(error) else error


def nearest(case: Case, unedited: Outcome, misses: list[tuple[Repair, Outcome]]) -> list[Repair]:
    """By turns, those with the fewest wrong entries and those with the least error."""
    firsts: dict[int, tuple[Repair, Outcome]] = {}  # the best ranked, for each distinct outcome
    for repair, outcome in sorted(misses, key=lambda miss: rank(miss[0])):
        firsts.setdefault(id(outcome), (repair, outcome))
    before = distance(case, unedited)
    now = {repair: distance(case, outcome) for repair, outcome in firsts.values()}
    fewer = sorted((r for r in now if now[r].is_less_wrong(before)), key=lambda r: now[r])
    closer = (r for r in now if now[r].has_less_error(before))
    turns = zip_longest(fewer, sorted(closer, key=lambda r: now[r].error))
    return [repair for turn in turns for repair in turn if repair]
