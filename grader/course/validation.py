"""Holds a YAML document against a schema, with messages that give the line and the fix."""

import math
import re

from grader.course.schema import COMPARE, FORMAT, Schema
from grader.course.section import Section
from grader.fault import located
from grader.model.values import Value
from grader.syntax.spelling import did_you_mean

_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "string": ((str,), "text"),
    "number": ((int, float), "a number"),
    "integer": ((int,), "a whole number"),
    "boolean": ((bool,), "true or false"),
    "array": ((list,), "a list, such as [a, b]"),
    "object": ((Section,), "a mapping, such as {key: value}"),
    "null": ((type(None),), "null"),
}


def refuse_newer_format(document: Value, path: str) -> None:
    version = document.get("format") if isinstance(document, Section) else None
    if isinstance(version, int) and version > FORMAT:
        message = f"format {version} is newer than this grader reads ({FORMAT})."
        raise located(path, document.lines["format"], f"{message} Upgrade eigengrade.")


def validate(value: Value, schema: Schema, path: str, line: int, label: str) -> None:
    """Refuse what the schema does not admit. Text keeps its spelling: `name: 1.10` is not 1.1."""
    schema = _chosen(value, schema)
    if problem := _problem(value, schema):
        raise located(path, line, f"{label} {problem}")
    if isinstance(value, Section) and "type" in schema:
        _validate_keys(value, schema, path, label)
    elif "items" in schema:
        for item in value:
            at = item.line if isinstance(item, Section) else line
            validate(item, schema["items"], path, at, f"each entry of {label}")


def _chosen(value: Value, schema: Schema) -> Schema:
    """Of several forms, the one for this type of value."""
    if "$ref" in schema:
        return COMPARE
    forms = [_chosen(value, form) for form in schema.get("anyOf", ())] or [schema]
    return next((form for form in forms if _has_type(value, form)), forms[0])


def _kinds(schema: Schema) -> list[str]:
    return [schema["type"]] if isinstance(schema["type"], str) else list(schema["type"])


def _has_type(value: Value, schema: Schema) -> bool:
    return "type" not in schema or any(type(value) in _TYPES[kind][0] for kind in _kinds(schema))


def _validate_keys(section: Section, schema: Schema, path: str, label: str) -> None:
    known = schema.get("properties", {})
    for key in section:
        inner = known.get(key, schema.get("additionalProperties", {}))
        if inner is False:
            message = f"unknown key {key!r}. {did_you_mean(key, known)}"
            raise located(path, section.lines[key], message)
        if inner.get("type") == ["string", "number"]:
            section[key] = section.spellings.get(key, section[key])
        validate(section[key], inner, path, section.lines[key], f"'{key}'")
    for key in schema.get("required", ()):
        if key not in section:
            raise located(path, section.line, f"{label} needs '{key}'. Add it.")


def _problem(value: Value, schema: Schema) -> str | None:
    if "enum" in schema and value not in schema["enum"]:
        return f"cannot be {value!r:.40}. {did_you_mean(value, schema['enum'])}"
    if "type" not in schema:
        return None
    if not _has_type(value, schema):
        found = "empty" if value is None else f"{value!r:.40}"
        return f"must be {_TYPES[_kinds(schema)[0]][1]}, but it is {found}."
    if isinstance(value, str) and not re.match(schema.get("pattern", ""), value):
        return f"must be {schema['description']}, but it is {value!r:.40}."
    if isinstance(value, int | float):
        low, high = schema.get("minimum", -math.inf), schema.get("maximum", 1e300)
        if value < low:
            return f"must be {low} or more, but it is {value}."
        if not value <= high:
            return f"must be a number up to {high}, but it is {value}."
    return None
