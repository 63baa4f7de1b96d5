"""Runs a script on a loaded program."""

import zlib
from collections.abc import Callable, Mapping
from functools import cache
from types import CodeType, FunctionType
from typing import Any

from grader.model.program import ANY_SIZE, Definition, Script, split_arguments
from grader.run.worker.channel import to_json
from grader.run.worker.encoding import Encoder
from grader.run.worker.source import steps_of
from grader.syntax import scripts


def call(script: Script, names: dict[str, Any], first: Definition) -> Any:
    if script.body:
        namespace = {"__name__": "run", **names}
        exec(_compiled(script.body, tuple(script.inputs)), namespace)
        return namespace[scripts.FUNCTION](**script.inputs)
    if first.kind == "variable":
        return names[first.name]
    positional, keywords = split_arguments(first.parameters, script.inputs)
    if keywords:
        _fill_gaps(names[first.name], first, positional, keywords)
    return names[first.name](*positional, **keywords)


@cache
def _compiled(body: str, parameters: tuple[str, ...]) -> CodeType:
    return compile(scripts.as_function(body, parameters), scripts.FILENAME, "exec")


def _fill_gaps(
    function: Callable[..., Any], first: Definition, positional: list[Any], keywords: dict[str, Any]
) -> None:
    """Go on by position, with the function's own defaults, as its parameters may be renamed."""
    if not isinstance(function, FunctionType):
        return
    count, defaults = function.__code__.co_argcount, function.__defaults__ or ()
    default_at = dict(enumerate(defaults, count - len(defaults)))
    for parameter in first.parameters[len(positional) : count]:
        if parameter.keyword_only or not keywords:
            return
        if parameter.name in keywords:
            positional.append(keywords.pop(parameter.name))
        elif len(positional) in default_at:
            positional.append(default_at[len(positional)])
        else:
            return


def script_line(error: BaseException) -> int:
    lines = (line for filename, line, _ in steps_of(error) if filename == scripts.FILENAME)
    return next(lines, 0)


def fingerprints(inputs: Mapping[str, Any]) -> dict[str, object]:
    """Equal for equal inputs, even if they hold NaN, and without a copy of any array."""
    prints: dict[str, object] = {}
    for name, value in inputs.items():
        encoder = Encoder(ANY_SIZE)
        prints[name] = to_json(encoder.encode(value)), [*map(zlib.crc32, encoder.arrays)]
    return prints
