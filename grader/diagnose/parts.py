"""Diagnoses an answer of several parts, such as (U, s, Vt), part by part."""

from itertools import islice, permutations

from grader.diagnose import chance
from grader.diagnose.outline import explain_nan, explain_shape
from grader.diagnose.slips import explain_rounding
from grader.diagnose.trials import MAX_PARTS, Evidence, Trial
from grader.diagnose.values import explain_near_miss, explain_values
from grader.judge.align import align
from grader.judge.compare import matches
from grader.judge.differences import differences, same_outline
from grader.judge.formatting import format_path
from grader.judge.values import entries
from grader.model.result import Diagnosis
from grader.model.values import Path, Value

_MAX_REORDERED = 5
_MAX_EXPLAINED = 3


def explain_order_of_parts(evidence: Evidence) -> Diagnosis | None:
    keys = _keys(evidence)
    if not 1 < len(keys) <= _MAX_REORDERED:
        return None
    trials = [trial for trial in evidence.trials if _can_be_split(trial)]
    for order in islice(permutations(keys), 1, None):
        sources = dict(zip(keys, order, strict=True))
        if all(matches(t.expected, _reordered(t.actual, sources), t.rule) for t in trials):
            if chance.bits(evidence.failing, chance.changed_entries) < chance.FOR_A_CAUSE:
                return None
            moves = ", ".join(
                f"your {format_path((source,))} belongs at {format_path((key,))}"
                for key, source in sources.items()
                if key != source
            )
            sentence = f"Your parts are right, but in another order: {moves}."
            return Diagnosis("returned the parts in another order", sentence)
    return None


def _reordered(record: Value, sources: dict[Value, Value]) -> Value:
    parts = {key: record[source] for key, source in sources.items()}
    return parts if isinstance(record, dict) else list(parts.values())


def explain_parts(evidence: Evidence) -> Diagnosis | None:
    wrong = _wrong_parts(evidence, ())
    if len(wrong) > 1 and len(wrong) >= len(_keys(evidence)) and explain_values(evidence):
        return None  # one sentence says it of the whole
    names: dict[Diagnosis | None, list[str]] = {}  # of the parts that each diagnosis fits
    for path, part in wrong.items():
        if part.shown:
            names.setdefault(_explain_part(part), []).append(format_path(path))
    if not (found := [each for each in names if each][:_MAX_EXPLAINED]):
        return None
    first = found[0]
    if len(wrong) == 1:
        sentences = [f"Only {_listed(names.pop(first))} is wrong. In it, {first.clause}"]
    else:
        sentences = [f"In {_listed(names.pop(each))}, {each.clause}" for each in found]
    if others := [name for group in names.values() for name in group]:
        sentences.append(f"Also wrong: {_listed(others)}.")
    return first._replace(sentence=" ".join(sentences))


def _listed(names: list[str]) -> str:
    return f"part {names[0]}" if len(names) == 1 else f"parts {' and '.join(names)}"


def _explain_part(part: Evidence) -> Diagnosis | None:
    detectors = explain_rounding, explain_values, explain_near_miss, explain_nan, explain_shape
    return next(filter(None, (detector(part) for detector in detectors)), None)


def _wrong_parts(evidence: Evidence, path: Path) -> dict[Path, Evidence]:
    """The evidence on each wrong part, at any depth."""
    if not (keys := _keys(evidence)):
        return {}
    records = [(t, _keys_of_wrong_parts(t)) for t in evidence.trials if _can_be_split(t)]
    wrong: dict[Path, Evidence] = {}
    for key in keys:
        part = evidence._replace(
            failing=[_part(trial, key) for trial, bad in records if key in bad],
            passing=[_part(trial, key) for trial, bad in records if key not in bad],
            set_aside=[_part(trial, key) for trial in evidence.set_aside if _can_be_split(trial)],
        )
        if part.failing:
            wrong |= _wrong_parts(part, (*path, key)) or {(*path, key): part}
    return wrong


def _keys(evidence: Evidence) -> list[Value]:
    """The parts' names, if every case has the same. Otherwise they are data, as a tally's are."""
    if not evidence.shown or not all(map(_can_be_split, evidence.failing)):
        return []
    keys = [key for key, _ in entries(evidence.shown.expected)]
    records = filter(_can_be_split, (*evidence.trials, *evidence.set_aside))
    return keys if all({key for key, _ in entries(t.expected)} == {*keys} for t in records) else []


def _can_be_split(trial: Trial) -> bool:
    is_ordered = trial.rule.up_to not in ("order", "relabeling")
    if not (trial.has_parts and trial.is_judged_by_value and is_ordered):
        return False
    return same_outline(trial.expected, trial.actual)


def _keys_of_wrong_parts(trial: Trial) -> set[Value]:
    aligned = align(trial.expected, trial.actual, trial.rule)
    return {
        key
        for key, part in entries(aligned)
        if any(differences(part, trial.actual[key], trial.rule.of_part(key)))
    }


def _part(trial: Trial, key: Value) -> Trial:
    expected, rule = trial.expected[key], trial.rule.of_part(key)
    has_parts = bool(rule.parts) or (type(expected) is dict and len(expected) <= MAX_PARTS)
    case = trial.case._replace(expected=expected, rule=rule)
    return trial.with_actual(trial.actual[key])._replace(case=case, has_parts=has_parts)
