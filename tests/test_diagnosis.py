import pytest
from harness import GRADE, PLAIN_RATIO, RATIO, Desk

SHARES = "import numpy as np\ndef f(x):\n    x = np.array(x)\n    r = x / x.sum()\n    return {}\n"
UNITS = (
    "import numpy as np\ndef f(x):\n    x = np.array(x)\n"
    "    r = x / np.linalg.norm(x, axis=0)\n    return {}\n"
)
COURSES = {
    "shares": (SHARES, "r", "", [[7, 2, 4], [1.5, 9.5, 2.25], [3, 5, 11, 2], [8.5, 1.0, 4.0]]),
    "record": (
        SHARES,
        "{'r': r, 'total': x.sum()}",
        "",
        [[7, 2, 4], [1.5, 9.5, 2.25], [3, 5, 11, 2]],
    ),
    "units": (
        UNITS,
        "r.round(4)",
        "compare: {up_to: column_sign, decimals: 4}",
        [[[1, -2], [-3, 5], [2, 7]], [[4, 1, -3], [-7, 3, 8]], [[2.5, 1], [-1, -6], [9, 2]]],
    ),
}
WRONG = [
    ("shares", "r[::-1]", "reversed the order"),
    ("shares", "np.sort(r)", "got the order wrong"),
    ("shares", "100 * r", "returned percentages"),
    ("shares", "r / 3", "scaled the answer by a constant"),
    ("shares", "r + 1", "were off by a constant"),
    ("shares", "r.cumsum()", "returned a running total"),
    ("shares", "[*r, 0]", "returned too many entries"),
    ("shares", "r[:-1]", "returned too few entries"),
    ("shares", "[r]", "added a dimension"),
    ("shares", "r, x.sum()", "returned more than the answer"),
    ("shares", "-r", "negated the answer"),
    ("shares", "r**2", "left out a square root"),
    ("shares", "x", "did not normalize"),
    ("shares", "r.round(3)", "rounded too far"),
    ("shares", "np.floor(r * 1000) / 1000", "truncated their values"),
    ("shares", "(100 * r).round(2)", "returned percentages"),
    ("shares", "[str(v) for v in r]", "returned text"),
    ("shares", "[0.5, 0.25, 0.25]", "gave the same answer for every input"),
    ("shares", "f.__dict__.setdefault(len(x), r)", "kept state between calls"),
    ("shares", "r.astype(x.dtype)", "mishandled integer input"),
    ("shares", "r * np.nan", "returned NaN"),
    ("shares", "print(r)", "printed instead of returning"),
    ("shares", "[round(v + 0j, 4) for v in r.tolist()]", "treated complex numbers as real"),
    ("units", "r.round(4).T", "transposed the answer"),
    ("units", "r.round(4).ravel()", "lost a dimension"),
    ("units", "r.round(4)[:, ::-1]", "reversed the columns"),
    ("units", "abs(r).round(4)", "took absolute values"),
    ("units", "np.vstack([-r[:1], r[1:]]).round(4)", "flipped single signs"),
    ("units", "x", "did not scale to unit length"),
    ("units", "r", "did not round"),
    ("units", "r.round(6)", "did not round"),
    ("units", "r.round(2)", "rounded too far"),
    ("units", "r.T", "transposed the answer"),
    ("units", "r.round(4).T.reshape(r.shape)", "reshaped instead of transposing"),
    ("units", "abs(r).round(4).T", "took absolute values"),
    ("shares", "r ^ 2", "wrote ^ for a power"),
    ("shares", "[]", "returned the wrong shape"),
    ("record", "{'r': r[::-1], 'total': x.sum()}", "reversed the order"),
    ("record", "{'r': r, 'sum': x.sum()}", "returned the wrong keys"),
    ("record", "[*r, x.sum()]", None),
    ("record", "{'r': r[::-1], 'total': x.max()}", "reversed the order"),
    ("shares", "r * 100 if len(x) == 3 else r[::-1]", "returned percentages"),
    ("shares", "np.sin(7 * r)", None),
    ("shares", "r if len(x) == 3 else 1 / 0 if x[0] > 5 else r + [0.1, 0, 0, 0.2]", None),
]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("diagnosis"))
    for name, (template, answer, rule, inputs) in COURSES.items():
        cases = "".join(f"  - {{name: c{n}, input: {{x: {x}}}}}\n" for n, x in enumerate(inputs))
        desk.course(f"function: f\n{rule}\ncases:\n{cases}", template.format(answer), name)
    files = [
        desk.write(f"{number}/{name}.py", COURSES[name][0].format(answer))
        for number, (name, answer, _) in enumerate(WRONG)
    ]
    return dict(zip(WRONG, desk.grade("--format", "json", *files).result["exercises"], strict=True))


@pytest.mark.parametrize("wrong", WRONG, ids=lambda wrong: wrong[1])
def test_general_rules_work_on_any_exercise(results, wrong):
    assert (results[wrong]["status"], results[wrong]["mistake"]) == ("failed", wrong[2])


def test_a_known_mistake_must_match_every_case_and_runs_only_on_failure(desk):
    desk.course(
        """
        cases: [{name: a, input: {x: 3}}, {name: b, input: {x: 4}}, {name: c, input: {x: 5}}]
        mistakes:
          - {name: cubed, hint: That is a cube., replace: {2 * x: x ** 3}}
          - {name: looped, hint: Never seen., code: "def double(x): return 7"}
        """
    )
    assert desk.submit("def double(x): return x * x * x").exercise["diagnosis"] == "That is a cube."
    assert desk.submit("def double(x): return x**3 + (x == 5)").exercise["diagnosis"] is None
    assert desk.submit("def double(x): return x**3 if x < 5 else 10").exercise["diagnosis"] is None
    passing = desk.grade("solutions", PYTHONPROFILEIMPORTTIME=1)
    assert "grader.judge.verdict" in passing.err
    assert "diagnosis" not in passing.err


def test_a_case_hint_is_given_only_when_it_covers_every_failure(desk):
    desk.course(
        """
        cases:
          - {name: negative, input: {x: -1}, hint: Mind the sign.}
          - {name: positive, input: {x: 3}}
        """
    )
    assert desk.submit("def double(x): return abs(2 * x)").exercise["diagnosis"] == "Mind the sign."
    assert desk.submit("def double(x): return x**3 + 9").exercise["diagnosis"] is None
    alone = desk.submit("def double(x): return x**3 + 9", "--case", "negative")
    assert alone.exercise["diagnosis"] is None


def test_a_case_hint_is_withheld_when_short_floats_may_be_the_cause(desk):
    desk.course(
        """
        cases:
          - {name: small, input: {x: [1.0]}}
          - {name: huge, input: {x: [1.0e+60]}, hint: Do not square it.}
        """,
        "def double(x): return [2 * each for each in x]",
    )
    start = "import numpy as np\ndef double(x): return 2 * "
    squared = desk.submit(start + "(np.array(x) ** 8) ** 0.125")
    assert squared.exercise["diagnosis"] == "Do not square it."
    short = desk.submit(start + "np.array(x, np.float32)")
    assert short.code == 1 and short.exercise["diagnosis"] != "Do not square it."


def test_a_large_wrong_answer_is_diagnosed_in_little_memory(tmp_path):
    desk = Desk(tmp_path, ["sh", "-c", 'ulimit -v 800000; exec "$@"', "sh", *GRADE])
    desk.course(
        "generate: large\ncases: [{name: small, input: {x: [[0]]}}]",
        "def double(x): return x",
        support="def large(rng): yield {'x': [[rng.random()] * 10 for _ in range(9000)]}",
    )
    ran = desk.submit("def double(x): return [[v * v for v in row] for row in x]")
    assert ran.exercise["mistake"] == "left out a square root"


def test_a_kept_answer_is_not_taken_for_a_known_mistake(desk):
    code = "kept = []\ndef pca_explained_variance_ratio(X, k):\n"
    code += "    kept.append(solve(X, 2))\n    return kept[0][:k]\n"
    code += PLAIN_RATIO.replace(RATIO, "solve")
    assert desk.submit(code, name=f"{RATIO}.py").exercise["mistake"] == "kept state between calls"


def test_what_was_returned_on_hidden_cases_alone_is_not_described(desk):
    desk.course("cases: [{name: a, input: {x: 1}}, {name: b, input: {x: 2}, hidden: true}]")
    exercise = desk.submit("def double(x): return 2 if x == 1 else float('nan')").exercise
    assert (exercise["status"], exercise["diagnosis"]) == ("failed", None)
