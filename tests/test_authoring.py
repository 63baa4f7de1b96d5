import re

import pytest
from harness import DOUBLE, DOUBLE_CASES, ROOT, SAMPLES

MISTAKE = "  - {{name: {0}, hint: {0}, replace: {{2 * x: {1}}}}}\n"


def test_a_new_exercise_passes_its_check_and_overwrites_nothing(desk):
    assert desk.grade("new", "ridge").code == 0
    assert desk.grade("check").code == 0
    assert "not started" in desk.grade("ridge").out
    for name in ("ridge", "list", "two words"):
        assert desk.grade("new", name).code == 2


def test_new_says_so_when_it_adds_to_a_course_above(desk):
    assert "is now part of" not in desk.grade("new", "ridge").prose
    (desk.path / "mine").mkdir()
    assert "lasso is now part of the course in ..." in desk.grade("new", "lasso", cwd="mine").prose
    assert "is now part of" not in desk.grade("new", "lasso", "--course", ".", cwd="mine").prose


def test_the_examples_in_the_manual_pass_check_and_export(desk):
    page = "".join((ROOT / "docs" / f"{n}.md").read_text() for n in ("authoring", "assignments"))
    for path, text in re.findall(r"```\w+ (\S+)\n(.*?)```", page, re.DOTALL):
        desk.write(path, text)
    ran = desk.grade("check")
    assert (ran.code, ran.out.count("✓")) == (0, 4), ran.out
    desk.grade("export", "student", "handout")
    assert desk.grade("solutions", "--course", "handout").code == 0
    assert not (desk.path / "handout" / "cases" / "unit_vector.py").exists()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (
            {"cases": "  - {name: typo, input: {x: 1}, expected: 0.5, hidden: true}"},
            "double.yaml:5: case 'typo': the reference disagrees",
        ),
        ({"solutions/double.py": "def double(x): return 1 / (x - 2)"}, "fails on 'two'"),
        (
            {"solutions/double.py": "import random\ndef double(x): return random.random()"},
            "differs between runs",
        ),
        (
            {"solutions/double.py": "def double(x, seen=[]): return seen.append(x) or len(seen)"},
            "differs between runs",
        ),
        (
            {
                "cases": "generate: g",
                "cases/double.py": "import time\ndef g(rng): yield {'x': time.time()}",
            },
            "generator differs",
        ),
        ({"cases": "forbid: [numpy.linalg.svdd]"}, "which does not exist"),
        (
            {
                "exercises/double.py": "def double(x, y=abs): pass",
                "solutions/double.py": "def double(x, y=len): return 2 * x",
            },
            "signature differs",
        ),
        (
            {
                "cases": "generate: g\ncompare: {decimals: 0}",
                "cases/double.py": "def g(rng): yield {'x': 0.1 * (rng.random() < 0.5)}",
                "solutions/double.py": DOUBLE + "unrounded = double",
            },
            "with --seed 1, the reference fails",
        ),
        ({"cases": "imports: [not_installed]"}, "No module named"),
        ({"exercises/double.py": "def double(x:"}, "stub does not load"),
        ({"exercises/double.py": DOUBLE}, "stub passes"),
        ({"cases": "stub: 'def double(x): return x + x'"}, "stub passes"),
        ({"exercises/double.py": "def double(y): pass"}, "signature differs"),
        ({"cases": "mistakes:\n" + MISTAKE.format("same", "x + x")}, "'same' passes every case"),
        ({"cases": "mistakes:\n" + MISTAKE.format("bad", "x +")}, "'bad' does not load"),
        (
            {"cases": "mistakes:\n" + MISTAKE.format("a", "x * x") + MISTAKE.format("b", "x ** 2")},
            "'b' gets the hint of 'a'",
        ),
        (
            {"cases": "bonus: {points: 1}", "solutions/double.py": "import numpy\n" + DOUBLE},
            "No solution is shown",
        ),
        (
            {
                "cases": "bonus: {points: 1}",
                "solutions/double.py": "import numpy\n" + DOUBLE,
                "solutions/plain/double.py": "def double(x): return x",
            },
            "does not earn",
        ),
    ],
    ids=range(18),
)
def test_check_finds_each_kind_of_fault(desk, files, words):
    desk.course(DOUBLE_CASES + files.get("cases", ""))
    for name in files.keys() - {"cases"}:
        desk.write(name, files[name])
    ran = desk.grade("check")
    assert ran.code == 2
    assert words in ran.prose


def test_a_surviving_mutant_is_advice_that_a_better_case_answers(desk):
    weak = "cases:\n  - {name: a, input: {x: 2}}\n"
    desk.course(weak, "def double(x):\n    return x + x\n".replace("x + x", "x**2"))
    ran = desk.grade("check")
    assert ran.code == 0
    assert "solutions/double.py:2: x ** 2  ->  x * 2" in ran.out
    assert "Judge whether it is in the task's domain" in ran.prose
    desk.write("cases/double.yaml", weak + suggested_cases(ran))
    assert "survive" not in desk.grade("check").out


def test_an_offered_case_keeps_the_rule_of_the_case_that_it_came_from(desk):
    weak = "cases:\n  - {name: a, input: {x: 2}, compare: {up_to: sign}}\n"
    desk.course(weak, "def double(x):\n    return x**2\n")
    desk.write("cases/double.yaml", weak + suggested_cases(desk.grade("check")))
    assert desk.submit("def double(x):\n    return x * 2\n").code == 1
    assert desk.submit("def double(x):\n    return -(x**2)\n").code == 0


def suggested_cases(ran):
    return "".join(f"  {case}\n" for case in re.findall(r"- \{name: .*", ran.out))


def test_check_finds_the_case_of_an_empty_cluster_that_is_not_the_last(desk):
    cases = (ROOT / "cases" / "kmeans.yaml").read_text()
    weak, count = re.subn(
        r"  - name: (An empty first cluster|A cluster that empties midway)\n(    .*\n)+", "", cases
    )
    assert count == 2
    reference = (ROOT / "solutions" / "kmeans.py").read_text()
    support = (ROOT / "cases" / "kmeans.py").read_text()
    weak = re.sub(r"(?s)bonus: .*?\n|\nmistakes:.*", "", weak)
    desk.course(weak, reference, name="kmeans", support=support)
    wrong = reference.replace("np.unique(labels)", "range(len(set(labels)))")
    assert desk.submit(wrong, name="kmeans.py").code == 0
    ran = desk.grade("check")
    told_apart, alike = ran.prose.split("no input that was tried")
    assert "range(len(np.unique(labels)))" in told_apart
    assert "np.unique(labels) -> labels" in alike
    desk.write("cases/kmeans.yaml", weak + suggested_cases(ran))
    assert desk.submit(wrong, name="kmeans.py").code == 1
    assert desk.submit(reference, name="kmeans.py").code == 0


def test_no_input_is_offered_on_which_rounding_decides_the_answer(desk):
    cases = "cases:\n  - {name: a, input: {x: 0.0}}\n  - {name: b, input: {x: 7.5}}\n"
    desk.course(cases, "def double(x):\n    return x > 1.0\n")
    assert "x > 1.0 -> x >= 1.0" in desk.grade("check").prose.split("no input that was tried")[1]


def test_the_handout_grades_as_it_stands_and_gives_nothing_away(desk):
    assert desk.grade("export", "student", "handout").code == 0
    files = [path for path in (desk.path / "handout").rglob("*") if path.is_file()]
    assert {(path.parent.name, path.suffix) for path in files} == {
        ("handout", ".yaml"),
        ("cases", ".yaml"),
        ("cases", ".py"),
        ("dropout", ".npy"),
        ("exercises", ".py"),
    }
    everything = "".join(path.read_text() for path in files if path.stem == "pca")
    for secret in ("Five features", "900", "mistakes", "replace", "return np", "unrounded"):
        assert not re.search(rf"\b{secret}\b", everything)
    assert desk.grade(ROOT / "solutions", *SAMPLES.glob("*/ok_*.py"), cwd="handout").code == 0
    prose = desk.grade(SAMPLES / "pca" / "bad_round3.py", cwd="handout").prose
    assert "rounded to 3 decimals" in prose
    assert "1 hidden case still to come" in prose
    assert desk.grade("export", "student", "handout").code == 2


def test_a_handout_keeps_every_kind_of_value(desk):
    values = "['pi', {[a, 1]: 2}, '1e-6', 'None', 'no', '(a)', '', \"a\\nb \", "
    values += "1e-30, .nan, -inf, 1-2j, null, {1: é, on: []}]"
    desk.course(f"cases: [{{name: 1.10, input: {{x: {values}}}}}]", "def double(x): return x")
    desk.grade("export", "student", "handout")
    assert desk.grade("solutions", "--course", "handout").code == 0
    assert desk.submit("def double(x): return [str(v) for v in x]", "--course", "handout").code == 1


def test_a_handout_has_all_that_its_check_needs_and_nothing_else(desk):
    support = """
        from math import *
        LIMITS = {}
        for key in "ab":
            LIMITS[key] = 0.1
        LIMITS.update(c=1)
        def gap(x): return "SECRET"
        def near(arguments, expected, actual):
            gap = fabs(actual - expected)
            return gap < LIMITS["a"] * LIMITS["c"]
        if __name__ == "__main__":
            LIMITS = gap(1)
    """
    reference = 'def double(x):  # SECRET\n    # SECRET\n    """Doc."""  # SECRET\n    return 2 * x'
    desk.course("compare: {check: near}\n" + DOUBLE_CASES, reference, support=support)
    assert desk.grade("export", "student", "handout").code == 0
    assert desk.grade("solutions", "--course", "handout").code == 0
    assert "SECRET" not in desk.read("handout/cases/double.py")
    assert desk.read("handout/exercises/double.py") == 'def double(x):\n    """Doc."""\n    pass\n'
    desk.write("cases/double.py", "globals()['OK'] = True\ndef near(*_): return OK")
    assert "would not grade" in desk.grade("export", "student", "other").err
    assert not (desk.path / "other").exists()


def test_a_handout_accepts_seeded_draws_under_any_seed(desk):
    reference = "import random\ndef double(x): return x * random.random()"
    desk.course(reference=reference)
    desk.grade("export", "student", "handout")
    assert desk.submit(reference, "--course", "handout", "--seed", 5).code == 0


def test_check_warns_of_an_answer_that_its_tolerance_would_let_be_zero(desk):
    desk.course("cases: [{name: big, input: {x: 1}}, {name: tiny, input: {x: 1e-10}}]")
    assert "'tiny' is so small that 0 passes" in desk.grade("check").prose
    desk.course("cases: [{name: big, input: {x: 1}}, {name: nil, input: {x: 0}}]")
    assert "so small" not in desk.grade("check").prose
