"""YAML as people type it, with line numbers.

PyYAML's own loaders follow YAML 1.1, where `1e-6` is text, `no` is false and a repeated key wins
in silence; they also expand aliases without bound. So PyYAML parses, and values are built here.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from grader.course.section import Section
from grader.course.tags import TAGS, tagged
from grader.fault import Fault, located
from grader.model.values import Value, as_key

MAX_VALUES = 3_000_000
MAX_DEPTH = 30

_DATA_KEYS = ("input", "expected")
_WORDS: dict[str, Value] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL", "None")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_DIGITS = r"\d+(?:_\d+)*"
_REAL = rf"(?:{_DIGITS}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBER = re.compile(
    rf"[-+]?(?:(?P<whole>{_DIGITS})|(?P<real>{_REAL})|(?P<hex>0x[\da-fA-F]+)"
    rf"|\.?(?P<special>inf|Inf|INF|Infinity|nan|NaN|NAN)|(?P<complex>(?:{_REAL} ?[-+] ?)?{_REAL}j))"
)
# Word processors and web pages put these in place of a minus and a space.
_LOOKALIKES = str.maketrans("\u2212\u2013\xa0\u202f", "--  ")
# Unquoted text in data that was almost surely meant as something else.
_DOUBTS = (
    (r"\(.*|[^(]*\)", "looks like a Python tuple. Write [1, 2] or !tuple [1, 2]"),
    (r"(?:np\.|numpy\.|math\.|array\(|float\().*", "is Python code. Write the value itself"),
    (
        r"[-+]?(?:pi|(?:sqrt|exp|log)\(.*|[\d.]+ ?(?:\*\*?|\^|/) ?(?:pi|sqrt\(.*))"
        r"|[-+]?[\d.]+(?: ?(?:\*\*?|\^) ?-?[\d.]+)+",
        "is a formula. Write its value",
    ),
    (r"\.\.\.|\u2026", "stands for entries that were left out. Write them all"),
    (r"[-+]?[\d.]+ ?/ ?[\d.]+", "is a fraction. Write it as a decimal"),
    (r"[-+]?[\d.]+(?:,[\d.]+)+", "has a comma. Write 0.5 or 1000, or [1, 2] for a list"),
    (r"[-+.]*\d[-+.\de]*(?:[,;\s]+[-+.]*\d[-+.\de]*)+", "is not one number. Write a list: [1, 2]"),
    (r"[-+]?[$\u20ac\xa3][\d.,]+|[-+]?[\d.]+ ?%", "is not a number. Write the number alone"),
    (r"[\u201c\u2018].*", "has curly quotes. Use straight ones"),
)


def parse(content: bytes, path: str) -> Value:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        return _Builder(yaml.parse(content, loader), path).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, content, path) from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise located(path, line, f"{error.reason}. Save the file as UTF-8 text.") from None


def _syntax_fault(error: yaml.MarkedYAMLError, content: bytes, path: str) -> Fault:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    text = b"".join(content.splitlines()[line - 1 : line])
    if re.match(rb" *(\t|\xc2\xa0)", text):
        fix = "Indent with plain spaces, not tabs or no-break spaces"
    elif text.lstrip().startswith(b"```"):
        fix = "Delete the ``` lines of the Markdown fence"
    elif b":\xc2\xa0" in content:
        line = content.count(b"\n", 0, content.index(b":\xc2\xa0")) + 1
        fix = "Retype the no-break space after the colon"
    elif error.context_mark and "flow" in str(error.context):
        fix = f"Check the commas and brackets from line {error.context_mark.line + 1} on"
    else:
        fix = "Check the indentation, and quote text that holds ': ' or starts with a symbol"
    return located(path, line, f"not valid YAML: {error.problem}. {fix}.")


class _Builder:
    def __init__(self, events: Iterator[Any], path: str) -> None:
        self.events = events
        self.path = path
        self.anchors: dict[str, tuple[Value, int, int]] = {}  # the value, its size and its height
        self.size = 0
        self.deepest = 0

    def document(self) -> Value:
        documents: list[Value] = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.node(next(self.events), 0, in_data=False)
                if value is not None and documents:
                    raise self.fault(event, "a second YAML document starts. Remove the '---'")
                documents += [] if value is None else [value]
        return documents[0] if documents else None

    def fault(self, event: Any, message: str) -> Fault:
        return located(self.path, _line(event), message + ".")

    def count(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if self.size > MAX_VALUES:
            raise self.fault(event, f"over {MAX_VALUES:,} values, aliases included. Generate them")
        if depth > MAX_DEPTH:
            raise self.fault(event, f"nested over {MAX_DEPTH} levels deep. Flatten it")

    def node(self, event: Any, depth: int, in_data: bool) -> Value:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.fault(
                    event, f"*{event.anchor} needs a finished &{event.anchor} above it"
                )
            value, size, height = self.anchors[str(event.anchor)]
            self.count(event, size, depth + height)
            return value
        if event.tag not in (None, "tag:yaml.org,2002:str", *TAGS):
            known = ", ".join(TAGS[:-1])
            raise self.fault(event, f"the tag {event.tag} is not supported. Use {known}, or none")
        size, deepest, self.deepest = self.size, self.deepest, 0
        self.count(event, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, in_data)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(depth, in_data)
        else:
            value = self.mapping(event, depth, in_data)
        if event.tag in TAGS:
            try:
                value = tagged(event.tag, value, _line(event))
            except ValueError as error:
                raise self.fault(event, str(error)) from None
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return value

    def sequence(self, depth: int, in_data: bool) -> list[Value]:
        items: list[Value] = []
        previous_end = None
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.node(event, depth + 1, in_data))
            if type(items[-1]) is int and _is_thousands_group(event, previous_end):
                raise self.fault(
                    event, f"',{event.value}' reads as a new entry. Write 1,000 as 1000"
                )
            previous_end = event.end_mark.index
        return items

    def mapping(self, start: Any, depth: int, in_data: bool) -> Section:
        section = Section(_line(start))
        merged: list[Value] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.new_key(event, section, depth + 1, in_data)
            value_event = next(self.events)
            is_data = in_data or key in _DATA_KEYS
            value = self.node(value_event, depth + 1, is_data)
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
                continue
            if isinstance(value_event, yaml.ScalarEvent):
                if (start.flow_style or is_data) and not (value_event.value or value_event.style):
                    fix = "Write one, or remove the key"
                    if start.flow_style:
                        fix = "Write `key: value` with a space, and 0.5 with a point"
                    raise self.fault(event, f"{key!r} has no value. {fix}")
                section.spellings[key] = value_event.value
                is_block = value_event.style in ("|", ">")
                section.text_lines[key] = _line(value_event) + 1 if is_block else _line(value_event)
            section[key] = value
            section.lines[key] = _line(event)
        self.merge(start, section, merged)
        return section

    def new_key(self, event: Any, section: Section, depth: int, in_data: bool) -> Value:
        try:
            hash(key := as_key(self.node(event, depth, in_data)))
        except TypeError:
            raise self.fault(event, "a key must be a name, a number or a list") from None
        if key in section:
            first = section.lines[key]
            raise self.fault(event, f"duplicate key {key!r} (first on line {first}). Remove one")
        return key

    def merge(self, start: Any, section: Section, others: list[Value]) -> None:
        """For `<<`. The section's own keys win, and then the earlier of the others."""
        for other in others:
            if not isinstance(other, Section):
                raise self.fault(start, "'<<' merges mappings only")
            for key in [key for key in other if key not in section]:
                section[key], section.lines[key] = other[key], other.lines[key]
                section.text_lines[key] = other.text_lines.get(key, 0)

    def scalar(self, event: Any, in_data: bool) -> Value:
        if event.style or event.tag not in (None, "!array", "!tensor"):
            return event.value
        text = event.value if event.value.isascii() else event.value.translate(_LOOKALIKES).strip()
        if text in _WORDS:
            return _WORDS[text]
        if number := _NUMBER.fullmatch(text):
            if len(text) > 1000:
                raise self.fault(event, "a number has over 1,000 digits")
            return _number(text, number.lastgroup)
        for pattern, doubt in _DOUBTS if in_data else ():
            if re.fullmatch(pattern, text[:100]):
                raise self.fault(event, f"{text[:40]!r} {doubt}, or quote it if it is text")
        return event.value


def _is_thousands_group(event: Any, previous_end: int | None) -> bool:
    """Whether it is the 000 of `[1,000]`, with nothing but the comma before it."""
    follows_closely = event.start_mark.index - 1 == previous_end
    return follows_closely and bool(re.fullmatch(r"0\d\d", getattr(event, "value", "")))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _number(text: str, kind: str | None) -> Value:
    if kind == "real":
        return float(text)
    if kind == "special":
        return float(text.replace(".", ""))
    if kind == "complex":
        return complex(text.replace(" ", ""))
    return int(text, 16 if kind == "hex" else 10)
