"""The records that the learner's process and the helper exchange. They are dicts, to go as JSON."""

from typing import Any, TypedDict

Bundle = dict[str, str]  # text by MIME type, as IPython displays it


class Where(TypedDict):
    """Every request has one, since the learner may change folder or course at any time."""

    folder: str
    course: str | None
    seed: int


class Wanted(TypedDict):
    """What to capture for one exercise."""

    name: str
    functions: list[str]  # all that the learner defines for it
    variables: list[str]  # those of them that need not be callable
    needed: list[str]  # what the exercises that it needs define
    forbid: list[str]  # its own rules, and theirs


class Live(TypedDict):
    """What the learner's session has for one exercise."""

    cells: list[tuple[int, str]]
    synthetic: list[int]  # the numbers of the cells that the learner did not write
    defined: list[str]  # the names that the session defines itself, and does not import
    file: str | None  # of a script; a notebook or a prompt has none
    modules: list[str]  # all that are loaded, which decides the bonus


class Views(TypedDict):
    """A result, in every form that it may be asked for."""

    record: dict[str, Any]  # the JSON result
    passed: bool
    text: str
    suspects: str  # the end of `text`, to be printed once it is found
    html: str
    ticket: int | None  # with which to ask for the suspects, if they are yet to be sought


class Places(TypedDict):
    home: str  # the folder to work in
    path: list[str]  # for sys.path
