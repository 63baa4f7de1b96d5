"""Many submissions in one run of `grade`, and other shorthands over `Desk`."""

import csv
import io
import re


def grade_each(desk, submissions, *arguments, name="double.py", **options):
    """Each submission's result, by its label. Each is written to a folder of its own."""
    files = [desk.write(f"work/{label}/{name}", code) for label, code in submissions.items()]
    result = desk.grade(*files, "--format", "json", *arguments, **options).result
    assert not result["faults"]
    return dict(zip(submissions, result["exercises"], strict=True))


def assert_verdicts(desk, right, wrong, *arguments, **options):
    results = grade_each(desk, right | wrong, *arguments, **options)
    wanted = dict.fromkeys(right, "passed") | dict.fromkeys(wrong, "failed")
    found = {label: result["status"] for label, result in results.items()}
    assert found == wanted, {k: said(results[k]) for k in wanted if found[k] != wanted[k]}
    return results


def by_name(ran):
    assert not ran.result["faults"]
    return {exercise["name"]: exercise for exercise in ran.result["exercises"]}


def write_all(desk, files, under="."):
    for name, content in files.items():
        desk.write(f"{under}/{name}", content)


def said(exercise):
    """What a result says of its failures. Notes are left out."""
    texts = exercise["error"], exercise["diagnosis"], *(c["message"] for c in exercise["cases"])
    return " ".join(filter(None, texts))


def gradebook(desk, folder="out"):
    return list(csv.DictReader(io.StringIO(desk.read(f"{folder}/gradebook.csv").lstrip("\ufeff"))))


def assert_refused(ran, *words):
    """Exit 2 on purpose, and not through a crash."""
    assert ran.code == 2, ran.prose
    assert "bug in eigengrade" not in ran.prose
    for word in words:
        assert re.search(word, ran.prose), ran.prose
