"""Patterns in which one fixed operation leads from the right values to the wrong ones."""

import math
from collections.abc import Callable
from itertools import accumulate

from grader.diagnose import chance
from grader.diagnose.arrangement import shaped_like
from grader.diagnose.pattern import Pattern, Test
from grader.diagnose.trials import Trial
from grader.judge.align import SIGNS
from grader.judge.compare import matches
from grader.judge.values import is_number, mapped, real
from grader.model.values import Value, atoms

NEAR = 0.005  # of the right value
_TWO_DECIMALS = 0.0051  # formatted numbers are often cut that short


def after(change: Callable[[Value], Value]) -> Test:
    """The answer is the right one, with this done to each number."""
    return lambda trial: matches(mapped(change, trial.expected), trial.actual, trial.rule)


def _cumulative(trial: Trial) -> bool:
    is_vector = type(trial.expected) is list and all(map(is_number, trial.expected))
    return is_vector and matches(list(accumulate(trial.expected)), trial.actual, trial.rule)


def _same_magnitudes(trial: Trial) -> bool:
    return after(abs)(trial.with_actual(mapped(abs, trial.actual)))


def _absolute(trial: Trial) -> bool:
    return min(map(real, atoms(trial.actual))) >= 0 and _same_magnitudes(trial)


def _signs_inside(trial: Trial) -> bool:
    return trial.rule.up_to in SIGNS and not trial.rule.parts and _same_magnitudes(trial)


def _text(trial: Trial) -> bool:
    texts = atoms(trial.actual)
    if not all(isinstance(text, str) for text in texts):
        return False
    numbers = shaped_like(list(map(float, texts)), trial.expected)
    return matches(trial.expected, numbers, trial.rule._replace(atol=_TWO_DECIMALS))


def _near(trial: Trial) -> bool:
    """A count that is off by one is no near miss, however large it is."""
    wider = trial.rule._replace(rtol=NEAR, decimals=None, parts={}, is_default=False)
    return matches(trial.expected, trial.actual, wider) and any(
        real(expected) % 1 or real(actual) % 1 for expected, actual in chance.changed_pairs(trial)
    )


def _entrywise(test: Test, label: str, sentence: str, is_habit: bool = True) -> Pattern:
    return Pattern(test, label, sentence, is_habit=is_habit, allows_samples=True)


PATTERNS = (
    Pattern(
        _cumulative,
        "returned a running total",
        "You return a running (cumulative) total, where each entry should stand alone.",
        is_habit=True,
        clues=lambda trial: trial.expected if len(trial.expected) > 1 else [],
    ),
    _entrywise(
        after(lambda x: -x),
        "negated the answer",
        "Your answer is the right one negated: every sign is reversed.",
    ),
    _entrywise(
        _absolute,
        "took absolute values",
        "You return absolute values, but the signs of the entries are part of the answer.",
    ),
    _entrywise(
        _signs_inside,
        "flipped single signs",
        "Your magnitudes are right, but single entries have their sign flipped; a vector may only "
        "be negated as a whole.",
        is_habit=False,
    ),
    _entrywise(
        _same_magnitudes,
        "got signs wrong",
        "Your magnitudes are right, but some signs are not.",
        is_habit=False,
    ),
    Pattern(
        _text,
        "returned text",
        "Your values are right, but they are text: return numbers, not formatted strings.",
        allows_samples=True,
        clues=chance.shared_entries,
        bits=chance.FOR_A_FACT,
    ),
    _entrywise(
        after(lambda x: x * x),
        "left out a square root",
        "Your values are the squares of the right ones.",
    ),
    _entrywise(
        after(math.sqrt),
        "took a square root too many",
        "Your values are the square roots of the right ones.",
    ),
    _entrywise(
        after(lambda x: 1 - x),
        "returned the opposite",
        "Each value is the opposite of the right one: 1 - p for p, or False for True.",
    ),
    _entrywise(after(lambda x: x + 1), "were off by a constant", "Every value is 1 too high."),
    _entrywise(after(lambda x: x - 1), "were off by a constant", "Every value is 1 too low."),
)
NEAR_MISS = _entrywise(
    _near,
    "missed narrowly",
    f"Your values are within {NEAR:.1%} of the right ones, but that is not close enough: look for "
    "a small error, such as a shortened constant, an added epsilon or one step too few.",
    is_habit=False,
)
