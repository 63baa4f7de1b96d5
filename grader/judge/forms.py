"""Puts typed values in the form in which they are compared: values count, and containers do not.

Tuples, sets and small arrays become lists, and tables become dicts by label. Two large arrays of
one shape become NumPy's. An Array stays as it is only where its shape already makes it wrong.
"""

from itertools import repeat
from typing import Any

from grader.judge.differences import same_outline
from grader.judge.pairing import align_order
from grader.model.exercise import Rule
from grader.model.values import Array, Table, Value, in_order, size

LARGE_ARRAY = 25_000  # entries. Below this, importing NumPy costs more than it saves
_SCALARS = frozenset([float, int, bool, complex, str, type(None)])
_UNKNOWN = object()  # a counterpart that cannot be told before the entries are paired


def comparable(expected: Value, actual: Value, rule: Rule) -> tuple[Value, Value]:
    return (
        _form(expected, actual, rule, is_expected=True),
        _form(actual, expected, rule, is_expected=False),
    )


def as_lists(value: Value, largest: float = float("inf")) -> Value:
    """As plain lists and dicts. An array of over `largest` entries stays as it is."""
    kind = type(value)
    if kind is Array:
        return value if value.size > largest else _array_as_lists(value)
    if kind is Table:
        return as_lists(_by_label(value) if _has_labels(value) else _by_position(value), largest)
    if kind is dict:
        return {key: as_lists(item, largest) for key, item in value.items()}
    if kind in (list, tuple, set):
        items = in_order(value) if kind is set else value
        return [item if type(item) in _SCALARS else as_lists(item, largest) for item in items]
    return value


def _array_as_lists(array: Array) -> Value:
    return array.tolist() if array.is_packed else as_lists(array.tolist())


def _form(value: Value, other: Any, rule: Rule, is_expected: bool) -> Value:
    """`other` is what the value will be compared with."""
    kind = type(value)
    if rule.ignore:
        return None
    if kind is Array:
        return _array_form(value, other, rule)
    if kind is Table:
        return _table_form(value, other, rule, is_expected)
    if kind is dict:
        return _dict_form(value, other, rule, is_expected)
    if kind is set:
        return _expected_set_form(value, other, rule) if is_expected else as_lists(value)
    if kind is list or kind is tuple:
        return _list_form(value, other, rule, is_expected)
    return value


def _dict_form(items: dict[Value, Value], other: Any, rule: Rule, is_expected: bool) -> Value:
    if type(other) is Table:
        other = _by_label(other)
    others = other if type(other) is dict else {}
    return {
        _without_nan(key): _form(item, others.get(key, _UNKNOWN), _of_part(rule, key), is_expected)
        for key, item in items.items()
        if not _of_part(rule, key).ignore
    }


def _list_form(items: Value, other: Any, rule: Rule, is_expected: bool) -> Value:
    if not rule.parts and _SCALARS.issuperset(map(type, items)):
        return items if type(items) is list else list(items)
    if not is_expected and rule.up_to == "order" and _are_sets(other):
        # No item has a counterpart yet, but whichever it gets will be in order.
        items = [in_order(as_lists(x)) if type(x) in (list, tuple) else x for x in items]
    pairs = zip(items, other if _pairs_up(items, other, rule) else repeat(_UNKNOWN), strict=False)
    return [_form(a, b, _of_part(rule, i), is_expected) for i, (a, b) in enumerate(pairs)]


def _are_sets(items: Any) -> bool:
    return type(items) in (list, tuple) and {*map(type, items)} == {set}


def _pairs_up(items: Value, other: Any, rule: Rule) -> bool:
    """Whether each item is compared, as a whole, with the one at its position in `other`."""
    if type(other) not in (list, tuple) or len(other) != len(items) or rule.up_to == "order":
        return False
    # The rows of a matrix must become lists, however large they are, or it would not be one.
    return bool(rule.parts) or rule.up_to not in ("row_sign", "column_sign")


def _of_part(rule: Rule, key: Value) -> Rule:
    """`of_part` alone would make a new rule for every entry, and drop the ties of a matrix."""
    return rule.of_part(key) if rule.parts else rule


def _expected_set_form(expected: set[Value], actual: Any, rule: Rule) -> Value:
    """In the order of the submitted answer. Sorting both would let noise cross two members."""
    members, submitted = as_lists(expected), as_lists(actual, largest=size(expected))
    if rule.up_to or rule.parts or not same_outline(members, submitted) or members == submitted:
        return members
    return align_order(members, submitted, rule)


def _array_form(array: Array, other: Any, rule: Rule) -> Value:
    is_large = array.size >= LARGE_ARRAY
    if type(other) is Array and array.shape != other.shape:
        # Lists would lose the shape of an empty array, and be slow for a large one.
        sizes = array.size, other.size
        if max(sizes) >= LARGE_ARRAY or max(sizes) == 0:
            return array
    elif is_large and type(other) is Array:
        needs_lists = rule.up_to in ("order", "relabeling") or rule.ties or rule.parts
        if array.is_packed and other.is_packed and not needs_lists:
            from grader.judge.large_arrays import as_numpy

            return as_numpy(array)
    elif is_large and type(other) in _SCALARS:
        return array
    lists = _array_as_lists(array)
    return _form(lists, _UNKNOWN, rule, is_expected=True) if rule.parts else lists


def _table_form(table: Table, other: Any, rule: Rule, is_expected: bool) -> Value:
    """Labels count if the right answer has them. A rule about rows or order is about positions."""
    by_label = type(other) in (Table, dict) or (is_expected and _has_labels(table))
    if by_label and rule.up_to not in ("order", "relabeling", "row_sign", "column_sign"):
        return _form(_by_label(table), other, rule, is_expected)
    return as_lists(_by_position(table))


def _has_labels(table: Table) -> bool:
    has_row_labels = table.index.entries() != list(range(table.index.size))
    has_column_labels = not table.is_series and table.labels != list(range(len(table.labels)))
    return has_row_labels or has_column_labels


def _by_position(table: Table) -> Value:
    columns = [column.entries() for column in table.columns]
    return columns[0] if table.is_series else list(zip(*columns, strict=True))


def _by_label(table: Table) -> dict[Value, Value]:
    """A series' entries, or a frame's columns."""
    if table.is_series:
        return _grouped(table.index.entries(), table.columns[0].entries())
    series = [
        Table(table.index, table.index_names, labels=[None], columns=[column], is_series=True)
        for column in table.columns
    ]
    return _grouped(table.labels, series)


def _grouped(labels: list[Value], items: list[Value]) -> dict[Value, Value]:
    """A label that is repeated gets a list of its items."""
    groups: dict[Value, list[Value]] = {}
    for label, item in zip(labels, items, strict=True):
        groups.setdefault(_without_nan(label), []).append(item)
    return {label: group if len(group) > 1 else group[0] for label, group in groups.items()}


def _without_nan(label: Value) -> Value:
    """NaN is no key, since it does not equal itself, even within a tuple."""
    if type(label) is tuple:
        return tuple(map(_without_nan, label))
    return None if label != label else label
