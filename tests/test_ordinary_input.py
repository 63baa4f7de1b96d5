"""Files as learners really save and name them, and the slips that they really make."""

import pytest
from harness import DOUBLE, DOUBLE_CASES, NUMPY_PCA, PLAIN_RATIO, RATIO


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + PLAIN_RATIO.encode(),
        PLAIN_RATIO.replace("\n", "\r\n").encode(),
        PLAIN_RATIO.replace("\n", "\r").encode(),
        PLAIN_RATIO.replace("    ", "\t").encode(),
        f"# coding: latin-1\nNAME = 'café'\n{PLAIN_RATIO}".encode("latin-1"),
        f"# café\n{PLAIN_RATIO}".encode("cp1252"),
    ],
    ids=["BOM", "CRLF", "CR", "tabs", "coding line", "a comment from Windows"],
)
def test_a_file_saved_differently_grades_like_a_clean_one(desk, content):
    assert desk.submit(content, name="answer.py").exercise["score"] == 110


@pytest.mark.parametrize(
    "name", ["PCA (1).py", "pca-1.py", "my homework.py", "math.py", "numpy.py", f"{RATIO}.py"]
)
def test_a_file_is_matched_by_its_name_or_its_function(desk, name):
    exercise = desk.submit(f"import math\nmath.pi\n{NUMPY_PCA}", name=name).exercise
    assert (exercise["name"], exercise["status"]) == ("pca", "passed")


def test_a_file_is_refused_only_if_its_function_could_answer_either_of_two(desk):
    for name in ("first", "second"):
        desk.course("function: double\n" + DOUBLE_CASES, name=name)
    ran = desk.submit(DOUBLE, name="homework.py")
    assert ran.code == 2
    assert "first or second" in ran.err
    assert "--exercise" in ran.result["faults"][0]
    assert desk.grade("homework.py", "--exercise", "first").code == 0


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def double(x)\n    return x", ["Line 1", "SyntaxError"]),
        ("def double(x):\n    y = x\n  return y", ["Line 3", "Line it up"]),
        (f"```python\n{DOUBLE}```", ["Line 1", "Markdown fence", "Delete"]),
        ("def double(x):\n    return 2 \u00d7 x", ["Line 2", "Retype"]),
        ("\ndef DOUBLE(x):\n    return x", ["No function double; found DOUBLE at line 2"]),
        ("", ["No function double", "def double("]),
        ("class S:\n    def double(self, x): return x", ["method of S"]),
        ("def double(x, y):\n    return x", ["Line 1", "takes 2 parameters", "def double(x)"]),
        (DOUBLE.encode("utf-16"), ["UTF-8"]),
        (f"'café'\n{DOUBLE}".encode("cp1252"), ["UTF-8"]),
        (bytes(range(256)), ["not a plain text file"]),
        (b"#" * (2**20 + 1), ["over 1 MB"]),
        ("x = " + "-" * 50_000 + "1", []),
    ],
    ids=range(13),
)
def test_a_file_that_cannot_load_says_where_and_what_to_do(desk, code, words):
    desk.course()
    ran = desk.submit(code)
    assert (ran.code, ran.exercise["status"], ran.exercise["score"]) == (1, "error", 0)
    for word in words:
        assert word in ran.exercise["error"]


@pytest.mark.parametrize(
    "body", ["pass", "...", '"""Doc."""', "raise NotImplementedError('todo')", "return None"]
)
def test_a_placeholder_is_not_started_even_if_none_is_right(desk, body):
    desk.course("cases: [{name: none, input: {x: 1}, expected: null}]")
    ran = desk.submit(f"def double(x):\n    {body}\nassert double(1) == 2")
    assert (ran.code, ran.exercise["status"], ran.exercise["score"]) == (1, "not_started", 0)


@pytest.mark.parametrize(
    "code",
    [
        "def double(renamed): return renamed * 2",
        "double = lambda x, spare=0: x * 2",
        "import functools\n@functools.cache\ndef double(x): return x * 2",
        "def double(x): pass\ndef double(x): return x * 2",
        "def double(x):\n    print('debug', x)\n    return x * 2",
        f"{DOUBLE}if __name__ == '__main__':\n    input()",
        f"try:\n    import scipy\nexcept ImportError:\n    pass\n{DOUBLE}",
        "from fractions import Fraction\ndef double(x): return Fraction(2 * x)",
        "from decimal import Decimal\ndef double(x): return Decimal(2 * x)",
        "def double(x): return 2 * x + 1e-17j",
        "import numpy as np\ndef double(x): return np.array(2 * x)",
        "import numpy as np\ndef double(x): return np.longdouble(2 * x)",
        "import numpy as np\ndef double(x): return np.complex64(2 * x)",
    ],
)
def test_any_honest_spelling_passes(desk, code):
    desk.course()
    assert desk.submit(code).code == 0


def test_containers_are_alike_and_each_call_gets_its_own_copy(desk):
    desk.course(
        """
        arrays: [b]
        cases:
          - {name: first, input: &in {a: [&row [1], *row], b: [1]}, expected: &out [[2], [1], [2]]}
          - {name: second, input: *in, expected: *out}
        """,
        "def double(a, b): return 0",
    )
    code = "def double(a, b):\n    a[0][0] += 1\n    b += 1\n    return (iter(a[0]), (*a[1],), b)"
    assert desk.submit(code).code == 0


def test_arguments_go_by_position_even_past_a_default(desk):
    desk.course(
        "cases: [{name: gap, input: {d: 4, c: 3, a: 1}, expected: [1, 7, 3, 4]}]",
        "def double(a, b=7, c=0, *, d=0): return [a, b, c, d]",
    )
    assert desk.submit("def double(p, q=7, r=0, *, d): return p, q, r, d").code == 0


def test_the_same_seed_gives_the_same_randomness_alone_or_among_others(desk):
    desk.course()
    code = """
        import random, numpy as np
        def double(x):
            draws = np.random.rand(), np.random.default_rng().random(), random.Random().random()
            return sum(draws) + random.random() + hash("text") % 1000
    """
    messages = desk.submit(code).messages
    assert desk.submit(code).messages == messages
    assert desk.submit(code, "--case", "three").messages == messages[2:]
    assert desk.submit(code, "--seed", 1).messages != messages


def test_a_folder_is_graded_without_its_subfolders_or_links_out_of_it(desk):
    desk.course()
    desk.write("work/double.py", DOUBLE)
    desk.write("work/wrong/double.py", "def double(x): return 0")
    desk.write("work/notes.py", "x = 1")
    (desk.path / "work" / "double-1.py").symlink_to(desk.path / "solutions" / "double.py")
    ran = desk.grade("work", "--format", "json")
    assert (ran.code, ran.exercise["file"]) == (0, "work/double.py")
    assert [note.split()[0] for note in ran.result["notes"]] == [
        "work/double-1.py",
        "work/notes.py",
    ]


def test_an_exercise_with_no_file_is_missing(desk):
    desk.course()
    ran = desk.grade("--format", "json")
    assert (ran.code, ran.exercise["status"]) == (1, "missing")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["doubel"], "Did you mean 'double'?"),
        (["absent.py"], "no file absent.py"),
        (["solutions", "--case", "thre3"], "Did you mean 'three'?"),
        (["solutions", "--course", "nowhere"], "no cases/ folder"),
        (["solutions", "--output", "solutions/double.py"], "would overwrite"),
        (["--format", "pdf"], "invalid choice"),
    ],
)
def test_a_faulty_command_exits_2(desk, arguments, words):
    desk.course()
    ran = desk.grade(*arguments)
    assert ran.code == 2
    assert words in ran.err


def test_a_variable_named_like_another_exercise_defines_nothing(desk):
    code = f"{PLAIN_RATIO}\npca = {RATIO}([[1, 2], [3, 5]], 1)\nsvd = 0\n"
    assert desk.submit(code, name="homework.py").exercise["name"] == RATIO


@pytest.mark.parametrize("code", ["def doubel(x): return x", "class A:\n  def double(x): return x"])
def test_a_misspelt_function_in_a_file_of_any_name_is_the_learners_error(desk, code):
    desk.course()
    assert "No function double; found" in desk.submit(code, name="mine.py").exercise["error"]


@pytest.mark.parametrize("target", [["work/both.py"], ["work"], ["--hand-in", "work"]])
def test_several_exercises_can_be_asked_for(desk, target):
    desk.write("work/both.py", NUMPY_PCA + PLAIN_RATIO)
    ran = desk.grade(*target, "--exercise", "pca", "--exercise", RATIO, "--format", "json")
    assert (ran.code, {each["name"] for each in ran.result["exercises"]}) == (0, {"pca", RATIO})
