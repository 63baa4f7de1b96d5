"""Which lines have no bearing on the wrong parts of an answer, and so need no further edits."""

from collections.abc import Iterable

from grader.diagnose.repair.places import Place, Repair, place_of
from grader.judge.compare import compare
from grader.judge.values import entries
from grader.model.exercise import Case
from grader.model.outcome import Outcome
from grader.model.values import Value
from grader.run.protocol import encode

_MAX_PARTS = 20


def idle_places(
    case: Case, unedited: Outcome, misses: Iterable[tuple[Repair, Outcome]]
) -> set[Place]:
    """Those whose edits have changed only parts that were right."""
    before = _parts(unedited.value)
    if not before or case.raises or case.rule.check or not (mismatch := compare(case, unedited)):
        return set()
    if not all(each.path for each in mismatch.differences):
        return set()
    wrong = {each.path[0] for each in mismatch.differences}
    changes: dict[int, set[object]] = {}  # by an outcome's id, since equal ones are one object
    reached: dict[Place, set[object]] = {}  # the parts that some edit there has changed
    for repair, outcome in misses:
        if id(outcome) not in changes:
            after = _parts(outcome.value)
            changes[id(outcome)] = {key for key in before if before[key] != after.get(key)}
        if not repair[-1].is_repeated:
            reached.setdefault(place_of(repair[-1]), set()).update(changes[id(outcome)])
    return {place for place, parts in reached.items() if parts and not parts & wrong}


def _parts(value: Value) -> dict[object, bytes]:
    """Encoded, since neither an Array nor NaN equals its copy."""
    if type(value) not in (list, dict) or len(value) > _MAX_PARTS:
        return {}
    return {key: encode(part) for key, part in entries(value)}
