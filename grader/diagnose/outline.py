"""Diagnoses of last resort: what the failures have in common, when their values say no more."""

from collections.abc import Sequence

from grader.diagnose.chance import fingerprint
from grader.diagnose.trials import Evidence, Trial
from grader.judge.formatting import describe
from grader.judge.values import is_number, shape
from grader.model.result import Diagnosis
from grader.model.values import Array, Table, Value, atoms

_INPUTS_FOR_A_CONSTANT = 3


def explain_outline(evidence: Evidence) -> Diagnosis | None:
    if not (shown := evidence.shown) or not all(t.has_two_values for t in evidence.failing):
        return None
    return (
        _no_return(evidence)
        or explain_nan(evidence)
        or _constant(evidence)
        or _wrong_keys(evidence, shown)
        or explain_shape(evidence)
    )


def _no_return(evidence: Evidence) -> Diagnosis | None:
    everything = [t for t in (*evidence.trials, *evidence.set_aside) if t.has_two_values]
    if any(trial.actual is not None for trial in evidence.failing):
        return None
    if any(trial.expected is None for trial in everything):  # then None may well be meant
        return None
    if any(trial.case.run for trial in evidence.failing):
        sentence = "The script gets None from your code: check that it returns or stores a result."
        return Diagnosis("returned nothing", sentence)
    if any(trial.actual is not None for trial in everything):
        sentence = "For some inputs your function gives None: check that each path returns a value."
        return Diagnosis("did not return on every path", sentence)
    if any(trial.outcome.printed for trial in evidence.failing if not trial.case.hidden):
        sentence = "Your function prints but gives back None: it must `return` its answer."
        return Diagnosis("printed instead of returning", sentence)
    sentence = "Your function gives back None: check that it ends by returning its answer."
    return Diagnosis("returned nothing", sentence)


def explain_nan(evidence: Evidence) -> Diagnosis | None:
    if not all(has_nan(t.actual) and not has_nan(t.expected) for t in evidence.failing):
        return None
    causes = "0/0, an empty mean, an overflow, or the root or logarithm of a negative number"
    if any(has_nan(trial.case.input) for trial in evidence.failing if not trial.case.hidden):
        causes = "a place where a NaN of the input gets into it"
    return Diagnosis("returned NaN", f"Your answer holds NaN: look for {causes}.")


def has_nan(value: Value) -> bool:
    return any(is_number(x) and x != x for x in atoms(value))


def _constant(evidence: Evidence) -> Diagnosis | None:
    trials = [trial for trial in evidence.trials if trial.has_two_values]
    if evidence.set_aside or len(evidence.failing) < 2 or any(t.extent != "whole" for t in trials):
        return None
    if any(trial.actual != trials[0].actual for trial in trials) or not atoms(trials[0].actual):
        return None
    if len({fingerprint(_data(trial)) for trial in trials}) < _INPUTS_FOR_A_CONSTANT:
        return None
    sentence = "You return the same values for every input tried, though the right ones differ."
    return Diagnosis("gave the same answer for every input", sentence)


def _data(trial: Trial) -> Value:
    """The input that is data, as opposed to a flag or a setting."""
    inputs = list(trial.case.input.values())
    containers = [x for x in inputs if type(x) in (list, tuple, dict, set, Array, Table)]
    return (containers or inputs)[:1]


def repeats_itself(trials: Sequence[Trial]) -> bool:
    """Whether each answer is the start of the longest, as when the first has been kept."""
    answers = [atoms(trial.actual) for trial in trials]
    longest = max(answers, key=len)
    return all(answer and answer == longest[: len(answer)] for answer in answers)


def _wrong_keys(evidence: Evidence, shown: Trial) -> Diagnosis | None:
    if not all(
        type(t.expected) is type(t.actual) is dict and t.expected.keys() != t.actual.keys()
        for t in evidence.failing
    ):
        return None
    sentence = f"You return {describe(shown.actual)}, but need {describe(shown.expected)}."
    return Diagnosis("returned the wrong keys", sentence)


def explain_shape(evidence: Evidence) -> Diagnosis | None:
    if not (shown := evidence.shown) or not all(map(_has_wrong_shape, evidence.failing)):
        return None
    expected, actual = shape(shown.expected) or (), shape(shown.actual) or ()
    # A list of what was found is as long as the data makes it, so its length is no cause.
    is_sometimes_right = evidence.passing or evidence.set_aside
    may_be_empty = any(trial.expected == [] for trial in evidence.trials)
    if len(expected) == len(actual) == 1 and (is_sometimes_right or may_be_empty):
        return None
    sentence = (
        f"Your answer has the wrong shape, such as {_format_shape(actual)} for "
        f"{_format_shape(expected)}: check what its dimensions should count."
    )
    return Diagnosis("returned the wrong shape", sentence)


def _format_shape(dimensions: tuple[int, ...]) -> str:
    return str(dimensions) if dimensions else "a single number"


def _has_wrong_shape(trial: Trial) -> bool:
    values = trial.expected, trial.actual
    if trial.is_a_set:  # it has members, and no shape
        return False
    if not all(is_number(value) or type(value) in (list, Array) for value in values):
        return False
    expected, actual = map(shape, values)
    return None not in (expected, actual) and expected != actual
