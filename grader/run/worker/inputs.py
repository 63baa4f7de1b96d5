"""Reads a request, and turns the typed values in it into the libraries' own objects."""

import pickle  # noqa: TID251 (only from the grader)
import sys
from typing import Any

from grader.model.values import ORDERED_CATEGORY, PACKED_DTYPES, Value


class RequestReader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        return _MAKERS.get(name) or getattr(sys.modules[module], name)


def _array(
    dtype: str,
    shape: tuple[int, ...],
    data: Any,
    library: str,
    requires_grad: bool,
    categories: list[Value] | None,
) -> Any:
    numpy = sys.modules["numpy"]
    if categories is not None:
        return sys.modules["pandas"].Categorical(data, categories, dtype == ORDERED_CATEGORY)
    if library == "pandas":
        return sys.modules["pandas"].array(data, dtype=dtype)
    if dtype in PACKED_DTYPES:
        array = numpy.frombuffer(data, dtype)
    elif dtype == "object":  # numpy.array would take its lists for further axes
        array = numpy.fromiter(data, object, len(data))
    else:
        array = numpy.array(data, dtype)
    if library == "torch":
        return sys.modules["torch"].tensor(array.reshape(shape), requires_grad=requires_grad)
    return array.reshape(shape)


def _table(
    index: Any, index_names: list[Value], labels: list[Value], columns: list[Any], is_series: bool
) -> Any:
    pandas = sys.modules["pandas"]
    if len(index_names) > 1:
        index = pandas.MultiIndex.from_tuples(list(index), names=index_names)
    else:
        index = pandas.Index(index, name=index_names[0])
    series = [pandas.Series(column, index) for column in columns]
    if is_series:
        return series[0].rename(labels[0])
    return pandas.DataFrame(dict(enumerate(series)), index).set_axis(pandas.Index(labels), axis=1)


_MAKERS = {"Array": _array, "Table": _table}
