"""Rewrites the files in docs/ that are derived: the editors' schema, and the README's picture."""

import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.text import Text

from grader.course.schema import SCHEMA

DOCS = Path(__file__).parent
ARGUMENTS = "tests/samples/course/softmax/bad_3.py", "--case", "Two rows"  # as in the README


def picture():
    report = subprocess.run(
        [sys.executable, "-m", "grader", *ARGUMENTS],
        cwd=DOCS.parent,
        env=os.environ | {"FORCE_COLOR": "1", "TERM": "xterm", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    ).stdout
    console = Console(record=True, width=88, file=io.StringIO())
    console.print(Text.from_ansi(report.rstrip()))
    svg = console.export_svg(title=shlex.join(["grade", *ARGUMENTS]), unique_id="report")
    start, end = svg.index("@font-face"), svg.index(".report-matrix")
    return svg[:start] + svg[end:]  # without the web fonts, so that it fetches nothing


if __name__ == "__main__":
    (DOCS / "case-file.schema.json").write_text(json.dumps(SCHEMA, indent=2) + "\n")
    (DOCS / "report.svg").write_text(picture(), encoding="utf-8")
