"""Cases with `run`: classes, callables, updates in place and variables; and the parts' weights."""

import pytest
from batches import assert_refused, assert_scores_everywhere, grade_each, make_places, text_under
from harness import DOUBLE, DOUBLE_CASES

SCALER = '''
class Scaler:
    """Centres a list."""

    def fit(self, X):
        """Remember the mean."""
        self.mean = sum(X) / len(X)
        self.cache = object()

    def transform(self, X):
        return [x - self.mean for x in X]
'''
SCALER_CASES = """\
function: Scaler
run: |
  scaler = Scaler()
  scaler.fit(X)
  return {"mean": scaler.mean, "scaled": scaler.transform(X), "cache": scaler.cache}
compare:
  parts: {mean: {weight: 1}, scaled: {weight: 3}, cache: ignore}
cases:
  - {name: two, input: {X: [1, 3]}}
  - {name: three, input: {X: [2, 4, 9]}}
"""
ADDS = SCALER.replace("x - self.mean", "x + self.mean")


def test_a_class_earns_the_weights_of_its_right_parts_and_an_ignored_part_may_be_anything(desk):
    desk.course(SCALER_CASES, SCALER, "scaler")
    scores = {
        SCALER: 100,
        SCALER.replace("object()", "lambda: self"): 100,
        SCALER.replace("object()", "[1, 'two']"): 100,
        ADDS: 25,
        ADDS.replace("= sum(X)", "= -sum(X)"): 75,
        SCALER.replace(" / len(X)", ""): 0,
    }
    assert_scores_everywhere(desk, scores, "scaler.py")


def test_a_case_with_a_wrong_part_is_not_passed_and_the_report_names_the_part(desk):
    desk.course(SCALER_CASES, SCALER, "scaler")
    ran = desk.submit(ADDS, name="scaler.py")
    assert (ran.code, ran.statuses) == (1, ["failed", "failed"])
    assert all("scaled" in message for message in ran.messages)
    shown = desk.grade("scaler.py").out
    assert "scaler = Scaler()" in shown
    assert "[1, 3]" in shown


def test_parts_with_no_weight_named_are_all_or_nothing(desk):
    cases = SCALER_CASES.replace("mean: {weight: 1}, scaled: {weight: 3}", "mean: {atol: 0.1}")
    desk.course(cases, SCALER, "scaler")
    assert_scores_everywhere(desk, {SCALER: 100, ADDS: 0}, "scaler.py")


def test_a_plain_call_may_weigh_and_ignore_the_parts_of_its_tuple(desk):
    parts = "compare: {parts: {0: {weight: 4}, 1: {weight: 1}, 2: ignore}}\n"
    code = "def double(x): return {}"
    desk.course(parts + DOUBLE_CASES, code.format("x, -x, 0"))
    scores = {"x, -x, print": 100, "x, x, 0": 80, "0, -x, None": 20}
    assert_scores_everywhere(desk, {code.format(k): score for k, score in scores.items()})


def test_a_classs_stub_keeps_its_methods_and_docstrings_and_no_solved_code(desk):
    desk.course(SCALER_CASES, SCALER, "scaler")
    for place in make_places(desk)[1:]:
        stub = desk.read(f"{place}/exercises/scaler.py")
        for kept in ("class Scaler", "def fit(self, X)", "def transform(", "Remember the mean."):
            assert kept in stub
        assert "self.mean" not in stub
        assert (
            desk.grade("scaler", "--format", "json", cwd=place).exercise["status"] == "not_started"
        )


KINDS = {  # `function`, the script, the reference, and an edit that makes it wrong
    "a callable argument": (
        "slope",
        "import math; return slope(math.sin, x)",
        "def slope(f, x): return (f(x + 0.5) - f(x)) / 0.5",
        ("- f(x)", "+ f(x)"),
    ),
    "a returned function": (
        "adder",
        "return [adder(x)(1), adder(x)(5)]",
        "def adder(x): return lambda y: x + y",
        ("x + y", "x * y"),
    ),
    "an update in place": (
        "step",
        "w = [x, 1]; step(w); return w",
        "def step(w): w[:] = [v - 1 for v in w]",
        ("w[:] =", "w ="),
    ),
    "a variable": ("RATE", "return RATE * x", "RATE = 1 / 8", ("8", "4")),
    "several names": (
        "[forward, backward]",
        "y, cache = forward(x); return y, backward(1, cache)",
        "def forward(x): return x * x, {x}\ndef backward(dy, cache): return 2 * min(cache) * dy",
        ("2 * min", "min"),
    ),
    "seeded randomness": (
        "noisy",
        "import random; return noisy(x, random.Random(3))",
        "def noisy(x, rng): return x + rng.random()",
        ("rng.random()", "rng.gauss(0, 1)"),
    ),
}


@pytest.mark.parametrize(("function", "script", "reference", "edit"), KINDS.values(), ids=KINDS)
def test_a_script_grades_what_one_call_cannot(desk, function, script, reference, edit):
    desk.course(f"function: {function}\nrun: |\n  {script}\n{DOUBLE_CASES}", reference, "task")
    assert_scores_everywhere(desk, {reference: 100, reference.replace(*edit): 0}, "task.py")


def test_a_case_may_have_its_own_script_and_then_needs_no_input(desk):
    desk.course(
        """
        cases:
          - {name: a plain call, input: {x: 0}}
          - {name: twice, run: return double(double(3)), weight: 3}
          - {name: text, run: return double(None), raises: TypeError, weight: 6}
        """
    )
    scores = {DOUBLE: 100, "def double(x): return x * x": 70, "def double(x): return 0": 10}
    assert_scores_everywhere(desk, scores)


def test_generators_and_known_mistakes_work_with_a_script(desk):
    more = "generate: inputs\nmistakes: [{name: added, hint: No., replace: {x - self: x + self}}]"
    support = "def inputs(rng):\n    yield {'X': [rng.randint(1, 9) for _ in range(4)]}"
    desk.course(SCALER_CASES + more, SCALER, "scaler", support)
    results = grade_each(desk, {"right": SCALER, "adds": ADDS}, name="scaler.py")
    assert [case["generated"] for case in results["right"]["cases"]] == [False, False, True]
    assert (results["right"]["score"], results["adds"]["mistake"]) == (100, "added")
    assert desk.grade("check").code == 0


def test_a_hidden_cases_script_reaches_no_report_and_no_handout(desk):
    desk.course(DOUBLE_CASES + "  - {name: kept, hidden: true, run: return double(7351)}\n")
    code = "def double(x):\n    print(x)\n    assert x < 9, x\n    return 2 * x"
    for form in ("text", "json", "junit", "gradescope"):
        ran = desk.submit(code, form=form)
        assert (ran.code, "7351" in ran.prose) == (1, False)
    make_places(desk)
    assert "7351" not in text_under(desk.path / "handout") + desk.grade("show", "double").out


def test_forbid_covers_the_learners_code_and_not_the_script(desk):
    script = "run: |\n  return [double(v) for v in sorted([x, 0])]\n"
    desk.course("forbid: [sorted, loops]\n" + script + DOUBLE_CASES)
    assert_scores_everywhere(desk, {DOUBLE: 100, "def double(x): return 2 * sorted([x])[0]": 0})


def test_forbidding_loops_covers_every_kind_in_the_code_that_a_case_runs(desk):
    desk.course("forbid: [loops]\n" + DOUBLE_CASES)
    loop = "def {}(x):\n    for _ in [0]:\n        x += x\n    return x\n"
    scores = {
        DOUBLE: 100,
        DOUBLE + "# for x in y: while\nTEXT = 'for x in y'": 100,
        DOUBLE + loop.format("unused"): 100,
        DOUBLE + "for n in range(3):\n    print(double(n))": 100,
        loop.format("double"): 0,
        loop.format("helper") + "def double(x): return helper(x)": 0,
        "def double(x):\n    while True:\n        return 2 * x": 0,
        "def double(x): return sum([x for _ in 'ab'])": 0,
        "def double(x): return sum(x for _ in 'ab')": 0,
        "def double(x): return sum({k: x for k in 'ab'}.values())": 0,
    }
    assert_scores_everywhere(desk, scores)


@pytest.mark.parametrize(
    ("script", "word"),
    [
        ("y = double(x); assert y == 2 * x; return y", "assert"),
        ("return double(x) == 4", "comparison"),
    ],
)
def test_check_warns_of_a_script_that_judges(desk, script, word):
    desk.course(f"run: |\n  {script}\n{DOUBLE_CASES}")
    ran = desk.grade("check")
    assert (ran.code, word in ran.prose) == (0, True), ran.prose


def test_check_warns_of_a_visible_answer_that_can_be_pasted_in(desk):
    desk.course("function: RATE\ncases: [{name: a, run: return RATE}]", "RATE = 1 / 8", "rate")
    ran = desk.grade("check")
    assert (ran.code, "paste" in ran.prose) == (0, True), ran.prose


@pytest.mark.parametrize(
    ("last", "word"),
    [
        ("return (y", "Syntax|syntax|compile|never closed"),
        ("return dubble(y)", "dubble"),
        ("print(y)", "return"),
        ("return y / 0", "ZeroDivisionError"),
    ],
    ids=["does not compile", "undefined name", "returns nothing", "fails on the reference"],
)
def test_a_faulty_script_is_the_courses_fault_with_its_file_and_line(desk, last, word):
    desk.course(f"title: Double\nrun: |\n  y = double(x)\n  {last}\n{DOUBLE_CASES}")
    ran = desk.submit(DOUBLE)
    assert_refused(ran, r"double\.yaml:[2-6]\b", word)
    assert ran.result["exercises"] == []
