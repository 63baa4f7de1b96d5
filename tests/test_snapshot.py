"""Every PCA sample keeps the result recorded in samples/snapshot.tsv.

After a change that is meant, run this file as a script to record it, and read the diff.
"""

import csv
import tempfile
from pathlib import Path

import pytest
from harness import SAMPLES, Desk

SNAPSHOT = SAMPLES / "snapshot.tsv"
COLUMNS = "status", "score", "bonus", "mistake"
FILES = sorted(path.relative_to(SAMPLES).as_posix() for path in SAMPLES.rglob("pca*/*.py"))
FILES = [file for file in FILES if not file.startswith(("course/", "held_out/"))]


def grade_samples(folder):
    ran = Desk(folder).grade("--format", "json", *(SAMPLES / file for file in FILES))
    return {
        file: {key: "" if result[key] is None else str(result[key]) for key in COLUMNS}
        for file, result in zip(FILES, ran.result["exercises"], strict=True)
    }


@pytest.fixture(scope="module")
def recorded():
    rows = csv.DictReader(SNAPSHOT.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    return {row.pop("file"): row for row in rows}


def test_the_snapshot_lists_every_sample(recorded):
    assert list(recorded) == FILES


def test_every_sample_keeps_its_status_score_bonus_and_mistake(recorded, tmp_path):
    changed = {
        file: {"was": recorded.get(file), "now": now}
        for file, now in grade_samples(tmp_path).items()
        if now != recorded.get(file)
    }
    assert changed == {}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        results = grade_samples(Path(folder))
    with SNAPSHOT.open("w", encoding="utf-8", newline="") as table:
        writer = csv.DictWriter(table, ["file", *COLUMNS], delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows({"file": file, **row} for file, row in results.items())
