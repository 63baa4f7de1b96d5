"""How unlikely it is that a wrong answer fits a diagnosis by chance, in bits.

0.7311 tells more than 3, which tells more than True, and a number that comes again tells little.
The figures are rough on purpose: they only have to keep coincidences apart from habits.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable

from grader.diagnose.trials import Evidence, Trial
from grader.judge.align import align
from grader.judge.values import close, is_number, real, shape
from grader.model.exercise import Rule
from grader.model.values import Array, Value, atoms

# The bits that a diagnosis needs.
FOR_A_FACT = 3  # if it says that the values are right, and only their form is not
FOR_A_CAUSE = 9  # if it says how they are wrong
_FOR_ONE_CASE = 4  # more, if it was picked to fit one of several failing cases
_AMPLE = 100  # for any diagnosis, so the count stops there

MAX_CLUES = 200  # from one answer
_MAX_PAIRS = 50 * MAX_CLUES  # that are searched for them
# The most bits that one entry is worth.
_MOST_FOR_A_NUMBER = 16
_MOST_FOR_AN_INTEGER = 10
_MOST_FOR_A_SIMPLE_FRACTION = 4
_MOST_FOR_A_TEXT = 4

Clues = Callable[[Trial], list[Value]]  # the entries of an answer that speak for a diagnosis


def needed(usual: float, evidence: Evidence) -> float:
    return usual + _FOR_ONE_CASE if evidence.set_aside else usual


def bits(trials: Iterable[Trial], clues: Clues) -> float:
    """Each distinct entry, each distinct layout of entries, and each distinct input adds some."""
    worth: dict[Value, float] = {}  # of each distinct entry
    layouts: dict[str, int] = {}  # of each distinct answer, for which entry stands where
    inputs = set()
    for trial in trials:
        if entries := clues(trial)[:MAX_CLUES]:
            keys = list(map(_key, entries))
            worth.update(zip(keys, (_worth(x, trial.rule) for x in entries), strict=True))
            layouts[repr(keys)] = 1 + len(keys) - max(Counter(keys).values())
            inputs.add(fingerprint(trial.case.input))
        if sum(worth.values()) > _AMPLE:
            break
    # Many inputs that all give the same few entries are worth little.
    return sum(worth.values()) + sum(layouts.values()) + min(len(inputs), 3 * len(worth))


def _key(entry: Value) -> str:
    return f"{abs(real(entry)):.4g}" if is_number(entry) else repr(entry)


def _worth(entry: Value, rule: Rule) -> float:
    if not is_number(entry):
        return min(len(entry), _MOST_FOR_A_TEXT) if isinstance(entry, str) else 0
    x = abs(real(entry))
    if not 0 < x < math.inf:
        return 0
    tolerance = rule.tolerance(x) or x * 1e-16 or 1  # under an exact rule, that of a float
    precision = math.log2(max(1, x / tolerance))
    if x.is_integer():
        return min(precision, 1 + math.log2(x), _MOST_FOR_AN_INTEGER)
    is_simple = x < 1e6 and abs(x * 120 - round(x * 120)) < 1e-6  # as 1/2, 2/3 and 0.3 are
    return min(precision, _MOST_FOR_A_SIMPLE_FRACTION if is_simple else _MOST_FOR_A_NUMBER)


def shared_entries(trial: Trial) -> list[Value]:
    """Those of the shorter answer."""
    return min(atoms(trial.expected), atoms(trial.actual), key=len)


def changed_pairs(trial: Trial) -> list[tuple[Value, Value]]:
    """Expected and actual entries that differ. The right ones would fit almost any pattern."""
    expected = atoms(align(trial.expected, trial.actual, trial.rule))
    pairs = list(zip(expected[:_MAX_PAIRS], atoms(trial.actual), strict=False))
    if shape(trial.expected) != shape(trial.actual):
        return pairs
    return [pair for pair in pairs if not close(*pair, trial.rule)]


def changed_entries(trial: Trial) -> list[Value]:
    return [actual for _, actual in changed_pairs(trial)]


def fingerprint(value: Value) -> str:
    """Tells inputs apart, and is quick on large ones."""
    found = atoms(value)
    starts = [x.entries(MAX_CLUES) if type(x) is Array else x for x in found[:MAX_CLUES]]
    return repr([len(found), starts])
