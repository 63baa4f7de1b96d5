"""Model-written, model-labelled submissions. Each labels.tsv gives the verdict and the bonus.

Every PCA sample also keeps the result that is recorded in samples/snapshot.tsv. After a change that
is meant, run this file as a script to record it, and read the diff.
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
LABELS = [
    {**row, "path": table.parent / row["exercise"] / row["file"]}
    for table in sorted(SAMPLES.rglob("labels.tsv"))
    if table.parent.name not in ("course", "held_out")  # test_course.py has those
    for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t")
]
DIAGNOSES = {
    "one-pass-cancellation": "far from zero",
    "standardises": "unit variance",
    "unsorted-eig": "does not sort",
    "eig-order-kept": "which is not sorted",
    "rowvar-default": "between samples",
    "percent": "percentages",
    "rounds-to-2": "rounded to 2 decimals",
    "rounds-to-3": "rounded to 3 decimals",
    "prints-not-returns": "must `return`",
    "drops-zero-eigenvalues": "too few entries",
    "not-rounded": "not rounded to 4",
    "crashes-on-int-array": "array of integers",
    "not-standardised": "not scaled to unit variance",
    "min-max-scaling": "min-max",
    "top-k-ascending": "reverse order",
    "rows-for-columns": "rows of the eigenvector matrix",
    "elementwise-sign-fix": "sign flipped",
    "returns-projection": "projected",
    "off-by-one": "too few entries",
    "kth-only": "a single component",
    "slice-rows": "rows of the eigenvector matrix",
    "determinant-unsquared": "is not squared",
    "missing-sqrt": "square root of the discriminant is missing",
    "loop-off-by-one": "last sample is left out",
    "discriminant-sign": "wrong sign",
}


def grade_samples(folder):
    paths = [SAMPLES / file for file in FILES]
    ran = Desk(folder).grade("--format", "json", *paths)
    return dict(zip(paths, ran.result["exercises"], strict=True))


def snapshot_of(results):
    return [
        {"file": file} | {key: "" if result[key] is None else str(result[key]) for key in COLUMNS}
        for file, result in zip(FILES, results.values(), strict=True)
    ]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return grade_samples(tmp_path_factory.mktemp("samples"))


def test_every_sample_keeps_its_status_score_bonus_and_mistake(results):
    recorded = csv.DictReader(SNAPSHOT.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    assert snapshot_of(results) == list(recorded)


@pytest.mark.parametrize("row", LABELS, ids=lambda row: str(row["path"].relative_to(SAMPLES)))
def test_a_sample_gets_its_verdict_bonus_and_diagnosis(results, row):
    result = results[row["path"]]
    assert result["name"] == row["exercise"]
    assert (result["status"] == "passed") == (row["verdict"] == "pass")
    assert result["bonus"] == (10 if row["bonus"] == "yes" else 0)
    if row["verdict"] == "pass":
        assert (result["score"], result["diagnosis"]) == (100 + result["bonus"], None)
    elif row["mistake"] in DIAGNOSES:
        assert DIAGNOSES[row["mistake"]] in result["diagnosis"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        results = grade_samples(Path(folder))
    with SNAPSHOT.open("w", encoding="utf-8", newline="") as table:
        writer = csv.DictWriter(table, ["file", *COLUMNS], delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(snapshot_of(results))
