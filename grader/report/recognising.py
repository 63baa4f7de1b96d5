"""Tells a report from any other file, so that --output never destroys someone's work."""

import os
import re

_OPENINGS = (
    r'\s*\{\s*"format": \d+,\s*"seed": -?\d+,\s*"score"',  # JSON
    r'\s*\{\s*"score": ',  # Gradescope
    r"(<\?xml[^>]*>)?\s*<testsuites?\b",  # JUnit
    r"::stop-commands::",  # GitHub
    r"(?s)(.*\n)?(  Score [\d.]+ / [\d.]+|· \S+  not started|grade: )",  # text
)
_NEVER = ".py", ".ipynb", ".yaml", ".yml", "eigengrade.json"


def may_overwrite(path: str) -> bool:
    if path.lower().endswith(_NEVER):
        return False
    if not os.path.isfile(path):  # new, or something like /dev/stdout
        return True
    with open(path, encoding="utf-8", errors="replace") as file:
        start = file.read(2**20)
    return not start.strip() or any(re.match(opening, start) for opening in _OPENINGS)
