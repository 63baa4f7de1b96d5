"""A diagnosis is true, or is not given."""

import random

import pytest
from harness import ROOT, Desk

from grader.diagnose.slips import explain_rounding
from grader.diagnose.trials import evidence_of, trial_of
from grader.diagnose.values import explain_values
from grader.model.exercise import Case
from grader.model.outcome import Outcome


def listed(*inputs):
    rows = (f"  - {{name: c{n}, input: {{{each}}}}}\n" for n, each in enumerate(inputs))
    return f"cases:\n{''.join(rows)}"


VECTORS = listed("x: [1, 2, 30]", "x: [4.5, 100, 7, 2]", "x: [12, 0.6]")
SCRIPT = "run: |\n  mean, spread = f(x)\n  return {'mean': mean, 'more': {'spread': spread}}\n"
PICK = "mistakes: [{name: flipped, hint: Wrong end., replace: {'[y]': '[::-1][y]'}}]\n"
PICKS = (f"x: [{n}.5, 20.25, 3.125], y: [0, {n % 2}]" for n in range(5))
LARGE = "generate: large\ncases: [{name: small, input: {x: !array [[0.0]]}}]"
SUPPORT = "import numpy as np\ndef large(rng):\n"
SUPPORT += "    yield {'x': np.random.default_rng(0).normal(size=(600, 500))}\n"
# The parameters, the right answer and the case file.
EXERCISES = {
    "third": ("x", "np.array(x) / 3", f"compare: {{atol: 1e-4}}\n{VECTORS}"),
    "above": ("x", "[v for v in x if v > 5]", listed("x: [1, 2]", "x: [7, 1, 9]", "x: [6]")),
    "flag": (
        "x, y",
        "np.var(x) * y",
        listed(*(f"x: [4, 1.5, 9], y: {y}" for y in (2, 3, 5))),
    ),
    "pick": ("x, y", "np.array(x)[y]", PICK + listed(*PICKS)),
    "rank": ("x", "np.argsort(np.argsort(x))", listed("x: [3, 1, 2]", "x: [5, 9, 1, 7]")),
    "stats": ("x", "np.mean(x), np.std(x)", SCRIPT + VECTORS),
    "large": ("x", "np.tanh(x)", LARGE),
}
# What the sentence must hold, or None where there must be no diagnosis.
WRONG = [
    ("third", "np.array(x) * 0.333", "within 0.5% of the right ones"),
    ("third", "np.array(x) // 3", "lost their fractions"),
    ("above", "[v for v in x if v > 5] or [0]", None),
    ("above", "[v for v in x if v > 5] or [[]]", "wrong shape, such as (1, 0) for (0,)"),
    ("flag", "np.var(x)", None),
    ("pick", "np.array(x)[::-1][y]", "Wrong end."),
    ("rank", "np.argsort(x)", None),
    ("rank", "np.argsort(np.argsort(x)) + 1", "1 too high"),
    ("stats", "np.mean(x), np.std(x, ddof=1)", "Only part ['more']['spread'] is wrong"),
    ("stats", "np.sum(x), np.var(x)", "In part ['mean'], every value is n times the right one"),
    ("stats", "np.sum(x), np.var(x)", "In part ['more']['spread'], your values are the squares"),
    ("stats", "-np.mean(x), max(x)", "Also wrong: part ['more']['spread']."),
    ("large", "2 * np.tanh(x)", "2 times the right one"),
    ("large", "np.tanh(x).T", "transposed"),
    ("large", "np.tanh(x)[:599]", "(599, 500) for (600, 500)"),
    ("large", "np.sin(x)", None),
    ("large", "np.tanh(x) + (x > 4)", None),
]
BANANA = "pick", "'banana' if x[0] < 2 else np.array(x)[::-1][y]", None


def code(name, answer):
    return f"import numpy as np\ndef f({EXERCISES[name][0]}):\n    return {answer}\n"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("true"))
    for name, (_, answer, cases) in EXERCISES.items():
        support = SUPPORT if name == "large" else None
        desk.course(f"function: f\n{cases}", code(name, answer), name, support)
    wrong = [*WRONG, BANANA]
    files = [desk.write(f"{n}/{w[0]}.py", code(*w[:2])) for n, w in enumerate(wrong)]
    return dict(zip(wrong, desk.grade("--format", "json", *files).result["exercises"], strict=True))


@pytest.mark.parametrize("wrong", WRONG, ids=lambda wrong: wrong[1])
def test_the_sentence_is_true_or_absent(results, wrong):
    result, words = results[wrong], wrong[2]
    assert result["status"] == "failed"
    assert words in result["diagnosis"] if words else result["diagnosis"] is None


def test_indices_are_not_nudged_into_a_match_with_a_known_mistake(results):
    assert (results[BANANA]["status"], results[BANANA]["diagnosis"]) == ("failed", None)


def test_a_learners_own_exception_is_not_taken_for_a_librarys(desk):
    desk.course()
    ran = desk.submit("def double(x):\n    raise ValueError('x must be square')\n")
    assert (ran.exercise["status"], ran.exercise["diagnosis"]) == ("failed", None)


def test_with_two_mistakes_the_failing_example_is_shown_and_diagnosed(desk):
    source = "import numpy as np\ndef softmax(x):\n    e = np.exp(x)\n    return e / e.sum()\n"
    report = desk.submit(source, name="softmax.py", form="text").prose
    assert "Failed: Two rows" in report
    assert "each row has to sum to 1 on its own. This covers the case 'Two rows';" in report


def test_a_softmax_for_one_vector_is_told_about_rows(desk):
    source = "from math import exp\ndef softmax(x):\n"
    source += "    e = [exp(v - max(x)) for v in x]\n    return [v / sum(e) for v in e]\n"
    assert desk.submit(source, name="softmax.py").exercise["mistake"] == (
        "handled one vector, not rows"
    )


def test_parts_in_another_order_are_named(desk):
    source = (ROOT / "solutions" / "svd.py").read_text().replace("return U, s,", "return s, U,")
    diagnosis = desk.submit(source, name="svd.py").exercise["diagnosis"]
    assert "your [1] belongs at [0], your [0] belongs at [1]" in diagnosis


ANSWERS = {
    "booleans": lambda rng: rng.random() < 0.5,
    "counts": lambda rng: rng.randrange(12),
    "shares": lambda rng: rng.randrange(7) / 6,
    "labels": lambda rng: [rng.randrange(3) for _ in range(4)],
    "ranks": lambda rng: rng.sample(range(4), 4),
    "masks": lambda rng: [[rng.randrange(2) for _ in range(2)] for _ in range(2)],
    "signs": lambda rng: [rng.randrange(-2, 3) for _ in range(2)],
}


@pytest.mark.parametrize("kind", ANSWERS)
def test_chance_fits_a_rule_in_under_one_in_a_hundred_unrelated_answers(kind):
    rng, draw, fitted = random.Random(0), ANSWERS[kind], []
    for _ in range(400):
        cases = [Case(str(n), {"x": n}, expected=draw(rng)) for n in range(rng.randint(2, 5))]
        evidence = evidence_of(trial_of(case, Outcome("returned", draw(rng))) for case in cases)
        if shown := evidence.shown:
            alone = evidence.narrowed_to(shown)
            found = explain_rounding(evidence) or explain_values(evidence) or explain_values(alone)
            fitted += [found.label] if found else []
    assert len(fitted) < 4, fitted


def test_a_set_with_a_member_missing_has_no_shape_to_get_wrong(desk):
    cases = "cases: [{name: a, input: {x: abab}}, {name: b, input: {x: abcb}}]"
    desk.course(cases, "def double(x): return set(zip(x, x[1:]))")
    result = desk.submit("def double(x): return {tuple(sorted(p)) for p in zip(x, x[1:])}").exercise
    assert (result["score"], "shape" in str(result["diagnosis"])) == (0, False)
