"""Patterns in which the values are right, and their shape or order is not."""

from collections.abc import Callable, Iterator

from grader.diagnose import chance
from grader.diagnose.pattern import Pattern, Test
from grader.diagnose.trials import Evidence, Trial
from grader.judge.compare import matches
from grader.judge.values import entries, is_matrix, is_number, mapped, shape, transposed
from grader.model.values import Value, atoms

_MAX_BUNDLED = 8
_MAX_COLUMNS = 50


def patterns(evidence: Evidence) -> Iterator[Pattern]:
    yield from _SHAPES
    yield from _bundles(evidence)
    yield from _LENGTHS
    yield from _ORDERS


def cut(value: Value, like: Value) -> Value:
    """No longer than the other, along any axis."""
    if isinstance(value, list) and isinstance(like, list):
        return [cut(item, other) for item, other in zip(value, like, strict=False)]
    return value


def shaped_like(values: Value, like: Value) -> Value:
    """The values, in order, in the structure of another. A ValueError says that they do not fit."""
    source = iter(atoms(values))
    # Only arrays have a shape to get wrong: a dict or a ragged tuple has parts.
    is_array = shape(like) is not None and dict not in (type(like), type(values))
    if (
        not is_array
        or len(atoms(values)) != len(atoms(like))
        or not all(map(is_number, atoms(like)))
    ):
        raise ValueError
    return mapped(lambda _: next(source), like)


def _undone_by(repair: Callable[[Value], Value]) -> Test:
    return lambda trial: matches(trial.expected, repair(trial.actual), trial.rule)


def _transposed(trial: Trial) -> bool:
    can_transpose = is_matrix(trial.actual) or trial.actual == []
    return can_transpose and _undone_by(transposed)(trial)


def _misshapen(trial: Trial) -> bool:
    return matches(trial.expected, shaped_like(trial.actual, trial.expected), trial.rule)


def _depth(value: Value) -> int:
    return 1 + _depth(value[0]) if isinstance(value, list) else 0


def _squeezed(trial: Trial) -> bool:
    return _depth(trial.actual) < _depth(trial.expected) and _misshapen(trial)


def _wrapped(trial: Trial) -> bool:
    return _depth(trial.actual) > _depth(trial.expected) and _misshapen(trial)


def _bundles(evidence: Evidence) -> Iterator[Pattern]:
    """The answer must always be at one place. A list that merely holds it was never reduced."""
    bundle = evidence.failing[0].actual
    if not isinstance(bundle, list | dict) or not 1 < len(bundle) <= _MAX_BUNDLED:
        return
    if len(evidence.failing) == 1 and isinstance(bundle, list) and shape(bundle) is not None:
        return
    for key, _ in entries(bundle):

        def test(trial: Trial, key: Value = key) -> bool:
            is_alike = type(trial.actual) is type(bundle) and len(trial.actual) == len(bundle)
            return is_alike and matches(trial.expected, trial.actual[key], trial.rule)

        yield _of_shape(
            test,
            "returned more than the answer",
            "You return several things, and one of them is the right answer: return only that one.",
        )._replace(bits=chance.FOR_A_CAUSE)


def _too_many(trial: Trial) -> bool:
    return matches(trial.expected, cut(trial.actual, trial.expected), trial.rule)


def _too_few(trial: Trial) -> bool:
    is_shorter = len(atoms(trial.actual)) < len(atoms(trial.expected))
    return is_shorter and matches(cut(trial.expected, trial.actual), trial.actual, trial.rule)


def _reshaped(trial: Trial) -> bool:
    repaired = transposed(shaped_like(trial.actual, transposed(trial.expected)))
    return matches(trial.expected, repaired, trial.rule)


def _permuted(trial: Trial) -> bool:
    return matches(trial.expected, trial.actual, trial.rule._replace(up_to="order", parts={}))


def _unless_labels(trial: Trial) -> list[Value]:
    """Any two lists of flags, labels or ranks are likely to be rearrangements of each other."""
    expected = atoms(trial.expected)
    if all(is_number(x) and x in range(-1, len(expected) + 1) for x in expected[:50]):
        return []
    return chance.changed_entries(trial)


def _columns_permuted(trial: Trial) -> bool:
    expected, actual = trial.expected, trial.actual
    if not is_matrix(actual) or shape(expected) != shape(actual) or len(actual[0]) > _MAX_COLUMNS:
        return False
    unused = transposed(actual)
    for column in transposed(expected):
        same = (i for i, other in enumerate(unused) if matches(column, other, trial.rule))
        if (position := next(same, None)) is None:
            return False
        del unused[position]
    return True


def _of_shape(test: Test, label: str, sentence: str) -> Pattern:
    return Pattern(
        test,
        label,
        sentence,
        allows_ties=True,
        allows_samples=True,
        clues=chance.shared_entries,
        bits=chance.FOR_A_FACT,
    )


_SHAPES = (
    _of_shape(
        _transposed,
        "transposed the answer",
        "Your values are right, but transposed: rows and columns are swapped.",
    )._replace(is_habit=True),
    _of_shape(
        _squeezed,
        "lost a dimension",
        "Your values are right, but a dimension was squeezed or flattened away; keep it even when "
        "its length is 1.",
    ),
    _of_shape(
        _wrapped, "added a dimension", "Your values are right, but nested in an extra dimension."
    ),
    _of_shape(
        _misshapen,
        "misshaped the answer",
        "Your values are right, but arranged in the wrong shape.",
    ),
)
_LENGTHS = (
    Pattern(
        _too_many,
        "returned too many entries",
        "Your answer has too many entries, after the right ones: check which belong in it.",
        allows_ties=True,
        clues=chance.shared_entries,
    ),
    Pattern(
        _too_few,
        "returned too few entries",
        "Your answer is right as far as it goes, but has too few entries: some are dropped.",
        clues=chance.shared_entries,
        bits=chance.FOR_A_FACT,
    ),
)
_ORDERS = (
    Pattern(
        _undone_by(lambda value: value[::-1]),
        "reversed the order",
        "Your entries are right, but in reverse order.",
        is_habit=True,
        allows_samples=True,
    ),
    Pattern(
        _undone_by(lambda rows: [row[::-1] for row in rows]),
        "reversed the columns",
        "Your columns are right, but in reverse order.",
        is_habit=True,
        allows_samples=True,
    ),
    Pattern(
        _reshaped,
        "reshaped instead of transposing",
        "Your entries are right but scrambled, as when `reshape` is used in place of a transpose.",
        is_habit=True,
    ),
    Pattern(
        _permuted,
        "got the order wrong",
        "Your entries are right, but in the wrong order.",
        clues=_unless_labels,
    ),
    Pattern(
        _columns_permuted,
        "got the order of columns wrong",
        "Your columns are right, but in the wrong order.",
        clues=_unless_labels,
    ),
)
