"""How messages spell values."""

from grader.judge.values import is_number, shape
from grader.model.values import Path, Value


def format_value(value: Value, digits: int = 6) -> str:
    if type(value) is complex and abs(value.imag) < 1e-12 * abs(value.real):
        value = value.real
    # Adding 0 turns -0.0 into 0.0.
    text = f"{value + 0:.{digits}g}" if type(value) in (float, complex) else repr(value)
    return text if len(text) <= 60 else f"{text[:40]}...{text[-17:]}"


def digits_to_tell(expected: Value, actual: Value) -> int:
    """Enough significant digits to show two numbers apart, with two to spare."""
    # An integer is always spelt in full, which would tell it from any float at once.
    expected, actual = (
        float(x) if type(x) is int and abs(x) < 1e300 else x for x in (expected, actual)
    )
    apart = (n for n in range(4, 16) if format_value(expected, n) != format_value(actual, n))
    return next(apart, 15) + 2


def format_path(path: Path) -> str:
    return "".join(f"[{format_value(key)}]" for key in path)


def describe(value: Value, is_table: bool = False) -> str:
    """`is_table` says that a dict is the form in which a table is compared."""
    if isinstance(value, dict):
        keys = ", ".join(map(format_value, list(value)[:8])) or "none"
        return f"a table with labels {keys}" if is_table else f"a dict with keys {keys}"
    if dimensions := shape(value):
        return f"shape {dimensions}"
    if isinstance(value, list):
        return f"a list of {len(value)} uneven parts"
    if isinstance(value, str):
        return f"the text {format_value(value)}"
    return f"the number {format_value(value)}" if is_number(value) else format_value(value)
