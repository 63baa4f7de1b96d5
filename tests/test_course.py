"""The built-in course, against independent implementations and across seeds."""

import csv
import shutil

import numpy as np
import pytest
import scipy.linalg
import scipy.special
from harness import RATIO, ROOT, SAMPLES
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

from grader.course.course import Course
from grader.exam.preparing import prepare
from grader.judge.forms import as_lists
from grader.run.runner import Runner

COURSE = Course(str(ROOT), None)


def pca(data, k):
    return PCA(k, svd_solver="full").fit(StandardScaler().fit_transform(data)).components_.T


def least_squares(X, y):
    fit = LinearRegression().fit(X, y)
    return fit.coef_, fit.intercept_


def kmeans(points, centroids, steps):
    start = np.array(centroids, dtype=float)
    fit = KMeans(len(start), init=start, n_init=1, max_iter=steps, tol=0).fit(points)
    return fit.cluster_centers_, fit.labels_


def same_signs(ours, theirs):
    return theirs * np.sign((np.array(ours) * theirs).sum(axis=0))


def cases_of(name):
    with Runner() as runner:
        exams = [prepare(COURSE.load(name), seed, runner) for seed in range(3)]
    cases = [case for exam in exams for case in exam.exercise.cases]
    return [c._replace(input=as_lists(c.input), expected=as_lists(c.expected)) for c in cases]


@pytest.mark.parametrize(
    ("name", "oracle"),
    [
        (RATIO, lambda X, k: [PCA(k, svd_solver="full").fit(X).explained_variance_ratio_]),
        ("softmax", lambda logits: [scipy.special.softmax(logits, axis=1)]),
        ("least_squares", least_squares),
        ("kmeans", kmeans),
    ],
)
def test_answers_agree_with_another_library(name, oracle):
    # scikit-learn moves an empty cluster, and breaks ties its own way.
    for case in (c for c in cases_of(name) if "empt" not in c.name and c.name != "A tie"):
        theirs = oracle(**case.input)
        for a, b in zip(case.expected if len(theirs) > 1 else [case.expected], theirs, strict=True):
            np.testing.assert_allclose(a, b, atol=1e-8, err_msg=case.name)


def test_components_agree_with_scikit_learn():
    for case in (case for case in cases_of("pca") if not case.rule.ties):
        theirs = same_signs(case.expected, pca(**case.input))
        np.testing.assert_allclose(case.expected, theirs, atol=1e-9, err_msg=case.name)


def test_singular_vectors_agree_with_scipy():
    for case in cases_of("svd"):
        U, s, Vt = map(np.array, case.expected)
        theirs = scipy.linalg.svd(case.input["A"], full_matrices=False)
        np.testing.assert_allclose(s, theirs[1], atol=1e-9)
        np.testing.assert_allclose(U, same_signs(U, theirs[0]), atol=1e-9)
        np.testing.assert_allclose(U * s @ Vt, case.input["A"], atol=1e-9)


def test_every_reference_passes(desk):
    ran = desk.grade(ROOT / "solutions")
    assert ran.code == 0
    assert f"{len(COURSE.names)} of {len(COURSE.names)} exercises passed" in ran.out


def test_every_exercise_is_in_a_track_with_hints_an_example_and_generated_cases():
    tracks = COURSE.syllabus.assignments.values()
    assert sorted(name for track in tracks for name in track.exercises) == sorted(COURSE.names)
    assert len(COURSE.names) >= 40
    for exercise in map(COURSE.load, COURSE.names):
        assert len(exercise.hints) == 3, exercise.name
        assert any(case.explanation and case.stored for case in exercise.cases), exercise.name
        assert exercise.generate and "Why it matters" in exercise.statement, exercise.name


@pytest.mark.parametrize("corpus", ["course", "held_out"])
def test_solutions_written_from_the_statements_alone_get_their_labelled_verdicts(desk, corpus):
    table = (SAMPLES / corpus / "labels.tsv").read_text().splitlines()
    labels = {
        str(SAMPLES / corpus / row["exercise"] / row["file"]): (row["exercise"], row["verdict"])
        for row in csv.DictReader(table, delimiter="\t")
    }
    results = desk.grade(*labels, "--format", "json", "--no-hints", "--seed", 2).result["exercises"]
    verdicts = {
        each["file"]: (each["name"], "pass" if each["status"] == "passed" else "fail")
        for each in results
        if each["name"] == labels[each["file"]][0]
    }
    assert verdicts == labels
    assert {name for name, _ in labels.values()} == set(COURSE.names)


def test_the_course_passes_its_own_check(desk):
    for part in ("cases", "solutions"):  # not exercises/, which a learner may have edited
        shutil.copytree(ROOT / part, desk.path / part)
    ran = desk.grade("check")
    assert (ran.code, ran.out.count("✓")) == (0, len(COURSE.names)), ran.out


@pytest.mark.parametrize("seed", [1, 77, -5])
def test_no_right_sample_fails_on_another_seed(desk, seed):
    assert desk.grade("--seed", seed, *SAMPLES.glob("pca*/ok_*.py")).code == 0


def test_hard_coding_the_written_cases_earns_half(desk):
    cases = COURSE.load(RATIO).cases
    table = {repr([*case.input.values()]): case.expected for case in cases if case.stored}
    code = f"def {RATIO}(X, k):\n    return {table!r}.get(repr([X, k]), [0.5] * k)"
    ran = desk.submit(code, name=f"{RATIO}.py")
    assert ran.exercise["score"] == pytest.approx(50 * len(table) / len(cases))
