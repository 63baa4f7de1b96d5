"""Writes values as our reader reads them. PyYAML would leave the text `1e-6` unquoted."""

import json
import re
from collections.abc import Callable

from grader.course.tags import array_of
from grader.model.values import Array, ArrayFile, Table, Value

LARGEST_INLINE = 1000  # entries of an array
_LONGEST_SIMPLE_KEY = 100
# All that YAML does not allow in a quoted string, or takes for a line break.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
Store = Callable[[Array], str]  # keeps a large array somewhere, and returns its path


def block(mapping: dict[str, Value], store: Store, indent: str = "") -> str:
    """A key on each line. Text of several lines stays readable, and data stays on one line."""
    lines = []
    for key, value in mapping.items():
        if _suits_a_block(value):
            rows = (f"{indent}  {row}" if row else "" for row in value.splitlines())
            lines += [f"{indent}{key}: |", *rows]
        else:
            lines.append(f"{indent}{key}: {flow(value, store)}")
    return "\n".join([*lines, ""])


def _suits_a_block(value: Value) -> bool:
    is_text = isinstance(value, str) and value.replace("\n", "").isprintable()
    return is_text and re.fullmatch(r"(?s)\S.*\S\n", value) is not None


def flow(value: Value, store: Store) -> str:
    if isinstance(value, list):
        items = (repr(item) if type(item) is float else flow(item, store) for item in value)
        return f"[{', '.join(items)}]"
    if isinstance(value, dict):
        pairs = (f"{_key(key, store)}: {flow(item, store)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, tuple):
        return f"!tuple {flow(list(value), store)}"
    if isinstance(value, set):
        return f"!set {flow(sorted(value, key=repr), store)}"
    if isinstance(value, Array | ArrayFile):
        return _array(value, store)
    if isinstance(value, Table):
        return f"!table {flow(vars(value), store)}"
    return _scalar(value)


def _key(key: Value, store: Store) -> str:
    if isinstance(key, str) and re.fullmatch("[A-Za-z_]\\w*", key, re.ASCII):
        is_word = key.lower() in ("none", "null", "true", "false", "nan", "inf", "infinity", "pi")
        text = _scalar(key) if is_word else key
    else:
        text = flow(key, store)
    return f"? {text} " if len(text) > _LONGEST_SIMPLE_KEY else text


def _scalar(value: Value) -> str:
    if isinstance(value, str):
        quoted = json.dumps(value, ensure_ascii=False)
        return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)
    if isinstance(value, bytes):
        return f"!bytes {_scalar(value.decode('latin-1'))}"
    if isinstance(value, complex):
        return f"{value.real!r}{value.imag:+}j"
    return repr(value) if isinstance(value, float) else json.dumps(value)


def _array(array: Array | ArrayFile, store: Store) -> str:
    keys: dict[str, Value]
    if isinstance(array, ArrayFile):
        keys = {"data": array.path}
    elif array.is_packed and array.size > LARGEST_INLINE:
        keys = {"data": store(array)}
    elif array.is_packed and array.size and array.shape:
        keys = {"data": array.tolist(), "dtype": array.dtype}
        if array_of(array.entries(1), None, array.library).dtype == array.dtype:
            del keys["dtype"]
    else:
        keys = {"data": array.entries(), "dtype": array.dtype, "shape": list(array.shape)}
    if array.requires_grad:
        keys["requires_grad"] = True
    if isinstance(array, Array) and array.categories is not None:
        keys["categories"] = array.categories
    if array.library == "pandas":
        keys["library"] = array.library
    tag = "!tensor" if array.library == "torch" else "!array"
    return f"{tag} {flow(keys if len(keys) > 1 else keys['data'], store)}"
