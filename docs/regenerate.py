"""Rewrites the files in docs/ that are derived: the editors' schema, and the README's picture."""

import io
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

from grader.course.schema import SCHEMA

DOCS = Path(__file__).parent
NAME = "pca_explained_variance_ratio"
UNCENTERED = f"""\
import numpy as np

def {NAME}(X, k):
    X = np.array(X)
    values = np.linalg.eigvalsh(X.T @ X / (len(X) - 1))[::-1]
    return values[:k] / values.sum()
"""


def picture():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "ratio.py").write_text(UNCENTERED)
        report = subprocess.run(
            [sys.executable, "-m", "grader", "ratio.py", "--case", "Larger variance"],
            cwd=folder,
            env=os.environ | {"FORCE_COLOR": "1", "TERM": "xterm", "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        ).stdout
    console = Console(record=True, width=88, file=io.StringIO())
    console.print(Text.from_ansi(report.rstrip()))
    svg = console.export_svg(title="grade ratio.py --case 'Larger variance'", unique_id="report")
    start, end = svg.index("@font-face"), svg.index(".report-matrix")
    return svg[:start] + svg[end:]  # without the web fonts, so that it fetches nothing


if __name__ == "__main__":
    (DOCS / "case-file.schema.json").write_text(json.dumps(SCHEMA, indent=2) + "\n")
    (DOCS / "report.svg").write_text(picture(), encoding="utf-8")
