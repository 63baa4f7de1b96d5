"""Commands that a reader can paste."""

import re
import shlex
import sys
from collections.abc import Iterable


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    """In double quotes where it can be, since every shell knows those and cmd.exe no others."""
    if re.fullmatch(r"[\w@+=:./-]+", word, re.ASCII):
        return word
    if sys.platform == "win32":
        return '"' + word.replace('"', '""') + '"'
    return shlex.quote(word) if re.search(r'["$`\\!]', word) else f'"{word}"'


def case_option(name: str) -> list[str]:
    return [f"--case={name}"] if name.startswith("-") else ["--case", name]
