"""Searches a file's bytes for what it seems to define and import.

A hostile file could crash Python's parser, so this is all that the grader itself does with one.
"""

import codecs
import re
from collections.abc import Iterator

from grader.model.program import Source

_NAME = rb"([\w\x80-\xff]+)"
# A def, a class, a lambda or an alias. `svd = np.linalg.svd(A)` is a result, not a definition.
_DEFINITION = (
    rb"(?:def|class)[ \t]+%b|%b[ \t]*=[ \t]*(?:lambda\b|[a-zA-Z_]\w*[ \t]*(?![^\r\n#]))"
    % (_NAME, _NAME)
)
# An indented def or class, or any assignment at the top level.
_OTHER_BINDING = rb"[ \t]+(?:def|class)[ \t]+%b|%b[ \t]*(?::[^=\r\n]{1,200})?=" % (_NAME, _NAME)
_IMPORT_LINE = re.compile(rb"(?<![^\r\n])[^\r\n]{0,200}?(?:import|%run)[^\r\n]{0,500}")


def definitions(source: Source) -> dict[str, int]:
    """Each name, with the position of its first definition."""
    found: dict[str, int] = {}
    for match in _at_line_starts(source, _DEFINITION):
        found.setdefault(_name(match), match.end())
    return found


def definition_line(source: Source, name: str) -> int:
    position = definitions(source).get(name, 0) if source.cells is None else 0
    return len(source.code[:position].splitlines()) or 1


def other_bindings(source: Source) -> set[str]:
    """The names that are assigned at the top level, or defined below it."""
    return set(map(_name, _at_line_starts(source, _OTHER_BINDING)))


def inner_parameters(source: Source, name: str) -> list[str] | None:
    """The parameters of a function that the file's other functions call, if it is one.

    Each is its name, with `=` after it if it has a default.
    """
    word = re.escape(name.encode())
    header = re.search(rb"(?m)^def +%b *\(([^\0]{0,1000}?)\)[^()\n]*:" % word, source.code)
    call = re.search(rb"(?m)^[ \t]+(?:[^#\n]{0,200}?[^\w.#\n])?%b\(" % word, source.code)
    if not (header and call):
        return None
    text = header[1].decode(errors="replace")
    for _ in range(3):  # drop brackets, a level at a time: their commas separate no parameters
        text = re.sub(r"\[[^][]*\]|\([^()]*\)|#.*", "", text)
    parameters = (re.match(r"\s*([*\w]+)[^=]*(=?)", part) for part in text.split(","))
    return [match[1] + match[2] for match in parameters if match]


def words_near_imports(code: bytes) -> set[str]:
    """Among them is the name of every module that the code imports, short of a disguise."""
    lines = b" ".join(_IMPORT_LINE.findall(code))
    return set(re.findall(r"\w+", lines.decode(errors="replace")))


def seems_to_import(code: bytes, module: str) -> bool:
    """A guess that saves a run when it is right. No grade rests on it."""
    pattern = rb"^[ \t]*(?:import|from) +%b\b" % re.escape(module.encode())
    return re.search(pattern, code, re.MULTILINE) is not None


def _at_line_starts(source: Source, pattern: bytes) -> Iterator[re.Match[bytes]]:
    indent = b"" if source.cells is None else rb"(?:[ \t]+(?=def))?"  # as IPython allows
    code = source.code.removeprefix(codecs.BOM_UTF8)
    return re.finditer(rb"(?<![^\r\n])%b(?:%b)" % (indent, pattern), code)


def _name(match: re.Match[bytes]) -> str:
    return (match[1] or match[2]).decode(errors="replace")
