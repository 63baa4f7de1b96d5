"""Wrong answers that come close to passing, and rules that could catch nothing."""

import pytest
from batches import assert_refused, assert_verdicts, grade_each, said
from harness import DOUBLE, DOUBLE_CASES, ROOT

FIB = (
    "def fib(n):\n    a, b = 0, 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a\n"
)


@pytest.mark.parametrize("value", ["fib(n)", "pow(3, n, 10**9 + 7)", "-(10**9) - n"])
def test_an_expected_integer_admits_no_other_however_large(desk, value):
    code = FIB + f"def f(n):\n    v = {value}\n    return "
    desk.course("cases: [{name: a, input: {n: 40}}]", code + "v", "f")
    right = {"same": "v", "float": "float(v)", "noise": "v + 1e-4"}
    wrong = {"one": "v + 1", "forty": "v + 40", "as_float": "v - 1.0", "half": "v + 0.5"}
    right, wrong = ({k: code + v for k, v in each.items()} for each in (right, wrong))
    assert_verdicts(desk, right, wrong, name="f.py")


def test_the_cap_on_integers_holds_inside_containers_and_spares_floats(desk):
    code = "import numpy as np\ndef f(n):\n    return {{'a': [{}], 'b': np.array([{}]), 'c': {}}}"
    exact = code.format(24, "n", "float(n)")
    desk.course("cases: [{name: a, input: {n: 102334155}}]", exact, "f")
    right = {"noise": code.format(23.999999999999993, "n", "n + 1")}
    wrong = {"in_array": code.format(24, "n + 1", "n"), "float": code.format(24, "n + 1.0", "n")}
    assert_verdicts(desk, right, wrong, name="f.py")


def test_a_tolerance_that_the_course_names_is_not_capped(desk):
    desk.course("compare: {atol: 2}\n" + DOUBLE_CASES)
    near, far = (f"def double(x): return 2 * x + {gap}" for gap in (1, 3))
    assert_verdicts(desk, {"near": near}, {"far": far})


KMEANS = """
import math

def kmeans(points, centroids, steps):
    start, centers = centroids, list(centroids)
    def assign():
        return [min(range(len(centers)), key=lambda j: math.dist(p, centers[j])) for p in points]
    for _ in range(steps):
        labels = assign()
        for j in {clusters}:
            members = [p for p, label in zip(points, labels) if label == j]
            centers[j] = [sum(x) / len(members) for x in zip(*members)] if members else {empty}
    return centers, assign()
"""


def test_k_means_must_handle_any_cluster_that_empties(desk):
    every = "range(len(centers))"
    right = {"right": KMEANS.format(clusters=every, empty="centers[j]")}
    wrong = {
        "counts_labels": KMEANS.format(clusters="range(len(set(labels)))", empty="centers[j]"),
        "resets": KMEANS.format(clusters=every, empty="start[j]"),
        "takes_the_last": KMEANS.format(clusters=every, empty="centers[-1]"),
    }
    assert_verdicts(desk, right, wrong, "--course", ROOT, name="kmeans.py")


def test_an_empty_array_must_have_the_right_shape(desk):
    code = "import numpy as np\ndef f(n): return np.zeros({})"
    desk.course("cases: [{name: empty, input: {n: 0}}]", code.format("(n, 3)"), "f")
    wrong = {shape: code.format(shape) for shape in ("(0, 7, 9)", "(0, 4)", "(0, 3, 1)")}
    assert_verdicts(desk, {"right": code.format("(0, 3)")}, wrong, name="f.py")


def test_an_argument_that_a_case_leaves_out_takes_the_learners_own_default(desk):
    code = "def f(x, a={}, b=2): return a * x + b"
    desk.course("cases: [{name: gap, input: {x: 3, b: 5}}]", code.format(1), "f")
    right = {"same": code.format(1), "renamed": "def f(v, k=1, c=2): return k * v + c"}
    wrong = {default: code.format(default) for default in ("99", "0", "None")}
    wrong["renamed_99"] = "def f(v, k=99, c=2): return k * v + c"
    assert_verdicts(desk, right, wrong, name="f.py")


@pytest.mark.parametrize(
    "body",
    ["x += [1]", "return 0 * x[0]", "return x[0] > 0", "return [1 + 1e-12 * x[0]]"],
    ids=["works in place", "zero", "always true", "within the tolerance"],
)
def test_check_refuses_distinct_inputs_that_one_constant_passes(desk, body):
    cases = "cases: [{name: a, input: {x: [1]}}, {name: b, input: {x: [2, 3]}}]"
    desk.course(cases, f"def f(x):\n    {body}\n", "f")
    assert_refused(desk.grade("check"), "constant|same")


def test_check_accepts_one_answer_for_one_input(desk):
    desk.course("cases: [{name: a, input: {x: 3}}, {name: b, input: {x: 3}, hidden: true}]")
    assert desk.grade("check").code == 0


@pytest.mark.parametrize("module", ["NumPy", "np", "nunpy"])
def test_a_bonus_that_excludes_no_real_module_is_refused(desk, module):
    desk.course(f"bonus: {{points: 10, without: [{module}]}}\n" + DOUBLE_CASES)
    ran = desk.submit("import numpy\n" + DOUBLE, form="text")
    assert_refused(ran, r"double\.yaml:1", module)


@pytest.mark.parametrize("name", ["math.pi", "numpy.newaxis", "string.digits"])
def test_a_forbid_that_cannot_fire_is_refused(desk, name):
    desk.course(f"forbid: [{name}]\n" + DOUBLE_CASES)
    assert_refused(desk.grade("check"), name)


@pytest.mark.parametrize(
    ("name", "uses"),
    [
        (
            "numpy.linalg",
            ["np.linalg.norm([x])", "from numpy.linalg import det; det([[x]])", "la.inv([[x]])"],
        ),
        ("bisect", ["bisect.bisect([1], x)", "from bisect import insort; insort([1], x)"]),
        ("numpy.mean", ["np.mean([x])", "np.array([x]).mean()", "np.ones((2, 2)).mean(axis=0)"]),
        ("numpy.cumsum", ["np.array([x]).cumsum()"]),
        ("bisect.bisect_right", ["bisect.bisect_right([1], x)", "bisect.bisect([1], x)"]),
        ("numpy.absolute", ["np.absolute(x)", "np.abs(x)"]),
    ],
)
def test_forbid_catches_a_module_a_method_and_another_name(desk, name, uses):
    desk.course(f"forbid: [{name}]\n" + DOUBLE_CASES)
    code = "import bisect, numpy as np, numpy.linalg as la\ndef double(x):\n    {}\n    return 2*x"
    wrong = {f"use{n}": code.format(use) for n, use in enumerate(uses)}
    results = assert_verdicts(desk, {"innocent": code.format("np.array([x]).max()")}, wrong)
    assert all("forbid" in said(results[label]) for label in wrong)


def test_a_learners_own_method_may_share_a_forbidden_name(desk):
    desk.course("forbid: [numpy.mean]\n" + DOUBLE_CASES)
    own = """
        import numpy

        class Pair:
            def mean(self, x):
                return 2 * x

        def double(x):
            return Pair().mean(x)
    """
    assert grade_each(desk, {"own": own})["own"]["score"] == 100


@pytest.mark.parametrize(
    "rest", ["", "generate: inputs\n", "  - {name: c, input: {x: 5}, weight: 0.0, hidden: true}\n"]
)
def test_check_refuses_weights_that_are_all_zero(desk, rest):
    support = "def inputs(rng):\n    yield {'x': rng.randint(1, 9)}"
    desk.course(DOUBLE_CASES.replace("}}", "}, weight: 0}") + rest, support=support)
    assert_refused(desk.grade("check"), "weight")
