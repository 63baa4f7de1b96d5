"""Which of a learner's files is graded, and for which exercises."""

import pytest
from batches import assert_refused, by_name, gradebook, write_all
from harness import DOUBLE, DOUBLE_CASES, notebook

WRONG = "def double(x):\n    return x * x\n"  # right on one case of the three
STUB = "def double(x):\n    pass\n"
TRIPLE = "def triple(x):\n    return 3 * x\n"
WITH_HIDDEN = DOUBLE_CASES + "  - {name: kept back, input: {x: 7351}, hidden: true, weight: 7}\n"


@pytest.fixture(autouse=True)
def course(desk):
    desk.course()
    desk.course(reference=TRIPLE, name="triple")


def hand_in(desk, files, *arguments, folder="repo", **options):
    write_all(desk, files, folder)
    arguments = "--hand-in", folder, "--course", ".", "--format", "json", *arguments
    return by_name(desk.grade(*arguments, **options))


# The preferred file is the worse one, so that a choice by score cannot pass for the rule.
# Where it can be, the other file is ahead on the later steps of the order.
PREFERENCES = {
    "touched before a stub": ({"old/work.py": WRONG}, {"exercises/double.py": STUB}),
    "touched before defining": ({"old/double.py": "dubble = 2"}, {"exercises/double.py": STUB}),
    "defining before exercises/": ({"old/work.py": WRONG}, {"exercises/double.py": "y = 2"}),
    "exercises/ before named": ({"exercises/all.py": WRONG + TRIPLE}, {"double.py": DOUBLE}),
    "named before shallower": ({"src/double.py": WRONG}, {"all.py": DOUBLE + TRIPLE}),
    "only answer before shallower": ({"src/work.py": WRONG}, {"all.py": DOUBLE + TRIPLE}),
    "only answer before a helper": ({"hw2.py": WRONG}, {"hw1.py": DOUBLE + TRIPLE}),
    "shallower before a copy": ({"double.py": WRONG}, {"old/double-1.py": DOUBLE}),
    "shallower at any depth": ({"z/double.py": WRONG}, {"a/b/double (3).py": DOUBLE}),
    "copy (2)": ({"double(2).py": WRONG}, {"double(1).py": DOUBLE}),
    "copy _2": ({"double_2.py": WRONG}, {"double_1.py": DOUBLE}),
    "copy 10 after 9": ({"double_9.py": DOUBLE, "double_10.py": WRONG}, {}),
    "copy after the original": ({"double(1).py": WRONG}, {"double.py": DOUBLE}),
    "copy of a notebook": ({"hw(2).ipynb": notebook(WRONG)}, {"hw(1).ipynb": notebook(DOUBLE)}),
}


@pytest.mark.parametrize(("preferred", "other"), PREFERENCES.values(), ids=PREFERENCES)
def test_each_step_of_the_order_outranks_the_later_ones(desk, preferred, other):
    assert hand_in(desk, other | preferred)["double"]["file"] == f"repo/{list(preferred)[-1]}"


def test_the_later_upload_outranks_a_better_name(desk):
    uploads = {
        "first_101_9001_double.py": DOUBLE,
        "first_101_9002_all.py": WRONG + TRIPLE,
        "second_102_998_double-1.py": WRONG,
        "second_102_1003_work.py": DOUBLE,
        "third_103_9005_double.py": DOUBLE,
        "third_103_9006_double.py": STUB,
    }
    write_all(desk, uploads, "download")
    desk.grade("class", "download", "--out", "out", "--exercise", "double")
    scores = {row["id"]: round(float(row["double"])) for row in gradebook(desk)}
    assert scores == {"101": 33, "102": 100, "103": 100}


@pytest.mark.parametrize(
    "files",
    [
        {"exercises/double.py": DOUBLE, "exercises/double.ipynb": notebook(WRONG)},
        {"exercises/double.py": WRONG, "exercises/double.ipynb": notebook(DOUBLE)},
        {"exercises/double.py": WRONG, "exercises/double (1).py": DOUBLE},
    ],
    ids=["old notebook", "old script", "old copy"],
)
def test_every_command_grades_the_same_file(desk, files):
    write_all(desk, files)
    scores = {
        "name": desk.grade("double", "--format", "json").exercise["score"],
        "all": by_name(desk.grade("--format", "json"))["double"]["score"],
        "hand-in": hand_in(desk, files, folder="download/learner")["double"]["score"],
    }
    write_all(desk, files, "download/other")
    desk.grade("class", "download", "--out", "out", "--exercise", "double")
    row, _ = gradebook(desk)
    assert scores | {"class": float(row["double"])} == dict.fromkeys([*scores, "class"], 100)
    assert "100/100" in desk.grade("list").out


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("b/double.py", "a/double.py"),
        ("final.py", "draft.py"),
        ("a/double.py", "b/double-2.py"),  # a copy's number counts only within its folder
    ],
)
def test_a_tie_goes_to_the_better_on_the_visible_cases_and_the_notes_say_so(desk, better, worse):
    result = hand_in(desk, {better: DOUBLE, worse: WRONG})["double"]
    assert (result["file"], result["score"]) == (f"repo/{better}", 100)
    assert worse in " ".join(result["notes"])
    assert "visible" in " ".join(result["notes"])


def test_hidden_cases_have_no_say_in_a_tie(desk):
    desk.course(WITH_HIDDEN)
    visible_only = "def double(x): return 2 * x * (x < 10)"
    mostly_hidden = "def double(x): return 2 * x * (x > 1)"
    result = hand_in(desk, {"a.py": mostly_hidden, "b.py": visible_only})["double"]
    assert (result["file"], result["score"]) == ("repo/b.py", 30)
    one = hand_in(desk, {"a.py": DOUBLE, "b.py": visible_only})["double"]
    other = hand_in(desk, {"a.py": visible_only, "b.py": DOUBLE})["double"]
    assert one["file"] == other["file"]


def test_at_most_three_tied_files_are_tried_and_only_the_chosen_one_sees_a_hidden_input(desk):
    desk.course(WITH_HIDDEN)
    log = desk.write("calls.txt", "")
    code = """
        def double(x):
            with open({log!r}, "a") as file:
                print({name!r}, x, file=file)
            return 2 * x * (x > 1)
    """
    files = {f"{name}.py": code.format(log=str(log), name=name) for name in "abcde"}
    # Unconfined, so that each file can keep a record of what it was given.
    result = hand_in(desk, files, "--no-sandbox", "--no-hints", EIGENGRADE_START="spawn")["double"]
    calls = [line.split() for line in desk.read("calls.txt").splitlines()]
    assert len({name for name, _ in calls}) in (2, 3)
    assert {f"repo/{name}.py" for name, x in calls if x == "7351"} == {result["file"]}


def test_a_helper_is_not_graded_in_place_of_the_answer(desk):
    helper = "def double(x):\n    return x + x + x\n\ndef triple(x):\n    return double(x)\n"
    results = hand_in(desk, {"hw1.py": helper, "hw2.py": DOUBLE})
    chosen = {name: (result["file"], result["score"]) for name, result in results.items()}
    assert chosen == {"double": ("repo/hw2.py", 100), "triple": ("repo/hw1.py", 100)}


@pytest.mark.parametrize("name", ["hw1.py", "my answers (2).py", "week3/solution.py"])
def test_a_file_that_answers_two_exercises_is_graded_on_both(desk, name):
    ran = desk.submit(WRONG + TRIPLE, name=name)
    statuses = {name: result["status"] for name, result in by_name(ran).items()}
    assert (ran.code, statuses) == (1, {"double": "failed", "triple": "passed"})


@pytest.mark.parametrize(("ours", "theirs"), [("elu", "gelu"), ("relu", "prelu"), ("tan", "atan")])
def test_another_function_with_a_like_name_is_no_match(desk, ours, theirs):
    desk.course(reference=DOUBLE.replace("double", ours), name=ours)
    assert hand_in(desk, {"work.py": DOUBLE.replace("double", theirs)})[ours]["status"] == "missing"
    assert_refused(desk.grade("repo/work.py"), "--exercise")


@pytest.mark.parametrize("pattern", ["a{}.py", "problems/{}/solution.py"])
def test_an_answer_is_found_among_four_hundred_files(desk, pattern):
    files = {pattern.format(n): f"def problem_{n}(x):\n    return x\n" for n in range(400)}
    files |= {"problems/last/double.py": DOUBLE, pattern.format("z"): TRIPLE}
    assert [result["score"] for result in hand_in(desk, files).values()] == [100, 100]


@pytest.mark.parametrize(
    ("helper", "alone", "beside_the_stub"),
    [
        ("def double(x): return 2 * x", ["double", "triple"], "passed"),
        ("def double(n): return 2 * n", ["triple"], "passed"),
        ("def double(n, more: tuple[int, int]): return 2 * n", ["triple"], "not_started"),
    ],
    ids=["the stub's signature", "another name", "other arguments"],
)
def test_a_helper_that_shares_an_exercises_name_is_no_answer(desk, helper, alone, beside_the_stub):
    code = (
        f"{helper}\ndef triple(x):\n    return double(x{', ()' if 'more' in helper else ''}) + x\n"
    )
    write_all(desk, {"homework.py": code, "double.py": STUB}, "exercises")
    assert list(by_name(desk.grade("exercises/homework.py", "--format", "json"))) == alone
    assert by_name(desk.grade("--format", "json"))["double"]["status"] == beside_the_stub


def test_one_learners_helper_does_not_add_an_exercise_for_the_class(desk):
    desk.write("download/ada/double.py", DOUBLE)
    desk.write("download/bob/double.py", TRIPLE + "def double(x):\n    return triple(x) - x\n")
    ran = desk.grade("class", "download", "--out", "out")
    assert (ran.code, "triple" in desk.read("out/gradebook.csv")) == (0, False)


@pytest.mark.parametrize(("options", "notes"), [([], 0), (["--hand-in", "exercises"], 1)])
def test_files_that_were_not_asked_for_do_not_fill_the_report(desk, options, notes):
    for name in (f"other_{letter}" for letter in "abcdef"):
        desk.course(reference=(code := TRIPLE.replace("triple", name)), name=name)
        desk.write(f"exercises/{name}.py", code)
    desk.write("exercises/double.py", DOUBLE)
    ran = desk.grade("--exercise", "double", "--course", ".", *options)
    assert (ran.code, ran.prose.count("not asked for")) == (0, notes)
