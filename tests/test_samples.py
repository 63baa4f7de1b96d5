"""Model-written, model-labelled submissions. Each labels.tsv gives the verdict and the bonus."""

import csv

import pytest
from harness import SAMPLES, Desk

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


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    paths = [row["path"] for row in LABELS]
    ran = Desk(tmp_path_factory.mktemp("samples")).grade("--format", "json", *paths)
    return dict(zip(paths, ran.result["exercises"], strict=True))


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
