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


def make_places(desk):
    """The course at the desk's root, a workspace of it, and its handout."""
    for command in (("init", "workspace"), ("export", "student", "handout")):
        ran = desk.grade(*command, "--course", ".")
        assert ran.code == 0, ran.prose
    return ".", "workspace", "handout"


def assert_scores_everywhere(desk, scores, name="double.py"):
    """Each code gets its score in the course, in a workspace and against the handout."""
    for place in make_places(desk):
        results = grade_each(desk, dict(enumerate(scores)), name=name, cwd=place).values()
        found = [round(result["score"], 2) for result in results]
        assert found == list(scores.values()), (place, [said(result) for result in results])


def text_under(folder):
    return "".join(p.read_text("utf-8", "replace") for p in folder.rglob("*") if p.is_file())
