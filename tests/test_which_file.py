"""Which of a learner's files is graded, and for which exercises."""

import pytest
from batches import assert_refused, by_name, gradebook, write_all
from classes import zipped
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
        "first_LATE_101_9002_all.py": WRONG + TRIPLE,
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


QUAD = "def quad(x):\n    return 4 * x\n"
HW1 = f"{DOUBLE}\n{QUAD}"
SCRATCH = "def quad(x):\n    return x\n"


@pytest.fixture
def hw1(desk):
    """A course of its own, whose two exercises share the file hw1.py."""
    cases = "file: hw1.py\ncases:\n  - {name: three, input: {x: 3}}\n"
    syllabus = "format: 1\nassignments:\n  week1: {title: One, exercises: [double, quad]}\n"
    files = {"cases/double.yaml": cases, "cases/quad.yaml": cases, "solutions/hw1.py": HW1}
    write_all(desk, files | {"course.yaml": syllabus}, "course")

    def grade_class(files, *options):
        write_all(desk, files, "download")
        desk.grade("class", "download", "--out", "out", "--course", "course", *options)
        return {row["student"]: float(row["total"]) for row in gradebook(desk)}

    return grade_class


def test_canvas_file_ids_order_only_the_versions_of_one_work(hw1):
    wrong = f"{DOUBLE}\n{SCRATCH}"
    uploads = {
        "ada_101_9001_hw1.py": HW1,
        "ada_101_9002_scratch.py": SCRATCH,
        "bob_102_9003_scratch.py": SCRATCH,
        "bob_102_9004_hw1.py": HW1,
        "cy_103_9005_hw1.py": f"import helpers\n{HW1}",
        "cy_103_9006_helpers.py": "def quad(a, b, c): return a",
        "di_104_9007_work.py": QUAD,
        "di_104_9008_work-1.py": wrong,
        "ed_105_9009_b.zip": zipped({"hw1.py": HW1}),
        "ed_105_9010_a.zip": zipped({"hw1.py": wrong}),
        "flo_106_9011_code.zip": zipped({"hw1.py": HW1}),
        "flo_106_9012_data.zip": zipped({"x.csv": "1"}),
        "flo_106_9013_scratch.py": wrong,
    }
    expected = {"ada": 200, "bob": 200, "cy": 200, "di": 100, "ed": 100, "flo": 200}
    assert hw1(uploads) == expected


def test_a_later_canvas_download_is_a_later_upload_whatever_its_files_are_called(desk, hw1):
    desk.write("earlier/ada_101_9001_hw1.py", HW1)
    write_all(desk, {"ada_101_9002_final.py": f"{DOUBLE}\n{SCRATCH}"}, "later")
    desk.grade("class", "later", "earlier", "--out", "out", "--course", "course")
    assert [float(row["total"]) for row in gradebook(desk)] == [100]


def test_a_name_that_mentions_the_exercise_ties_with_a_file_that_answers_only_it(hw1):
    names = {"a": "ada_hw1.py", "b": "HW1 final.py", "c": "week1-cy.py", "d": "hw1_double.py"}
    files = {f"{learner}/{name}": HW1 for learner, name in names.items()}
    files |= {f"{learner}/scratch.py": SCRATCH for learner in names}
    files |= {"e/ed_hw1.py": f"{DOUBLE}\n{SCRATCH}", "e/quick.py": QUAD}
    assert hw1(files, "--layout", "folders") == dict.fromkeys("abcde", 200)


def test_a_file_each_is_named_for_a_shared_file_or_an_assignment_too(hw1):
    files = {
        "hw1.py": STUB,
        "ada_hw1.py": SCRATCH,
        "ada_hw1 (1).py": HW1,
        "bob_hw1.py": SCRATCH,
        "bob_hw1_v2.py": HW1,
        "cy_week1_double.py": DOUBLE,
        "week1_cy_quad.py": QUAD,
        "hw1_di_final.py": HW1,
    }
    assert hw1(files) == dict.fromkeys(["ada", "bob", "cy", "di"], 200)


def test_a_note_is_given_once_and_names_its_exercises_unless_it_holds_for_all(desk, hw1):
    hw1({"a/hw1.py": HW1, "a/old/hw1.py": HW1, "b/hw1.py": HW1, "b/exercises/quad.py": QUAD})
    assert [row["notes"] for row in gradebook(desk)] == [
        "hw1.py was graded in place of old/hw1.py.",
        "For quad: exercises/quad.py was graded in place of hw1.py.",
    ]


@pytest.mark.usefixtures("hw1")
@pytest.mark.parametrize(
    "code",
    [
        "from knn import double, quad",
        "from knn import *",
        "from knn import double\ndef quad(x): return double(2 * x)",
    ],
)
def test_a_file_named_on_its_own_may_import_the_answer_that_it_does_not_define(desk, code):
    write_all(desk, {"hw1.py": code, "knn.py": HW1}, "ada")
    for target in ("ada/hw1.py", "ada"):
        assert desk.grade(target, "--course", "course").code == 0


def test_a_neighbour_that_may_be_a_classmates_is_refused_with_the_reason(desk):
    copier = "import ada\ndef double(x):\n    return ada.double(x)\n"
    write_all(desk, {"ada.py": DOUBLE, "bob.py": copier, "cy.py": "from ada import *"}, "class")
    ran = desk.grade("class/bob.py")
    assert (ran.code, "may be someone else's" in ran.prose) == (1, True)
    assert "1 of 3" in desk.grade("./class", "--exercise", "double").prose


@pytest.mark.parametrize(
    "target", [["double"], ["exercises/double.py"], ["--hand-in", "exercises"]]
)
def test_a_helper_with_a_standard_modules_name_is_imported(desk, target):
    main = "from code import twice\ndef double(x):\n    return twice(x)\n"
    write_all(desk, {"double.py": main, "code.py": "def twice(x): return 2 * x"}, "exercises")
    ran = desk.grade(*target, "--course", ".", "--exercise", "double")
    assert (ran.code, "code.py" in ran.prose) == (0, False)


@pytest.mark.parametrize(
    "main, helper",
    [
        ("import statistics as st\ndouble = lambda x: st.mean(x)", "def mean(x): return 2 * x"),
        ("from statistics import *\ndef double(x): return f(x)", "def f(x): return 2 * x"),
        (
            "import statistics\ndef double(x): return statistics.f(x) + statistics.median([0])",
            "from statistics import mean\nfrom two import K\ndef f(x): return mean([K * x])",
        ),
        (  # a stray file, of which nothing is used
            "import statistics\ndef double(x): return statistics.mean([x, 3 * x])",
            "def double_check(x): pass\nwhile True: pass",
        ),
    ],
)
def test_a_namesake_of_a_standard_module_is_imported_only_if_it_is_used(desk, main, helper):
    files = {"double.py": main, "statistics.py": helper, "two.py": "K = 2"}
    write_all(desk, files, "exercises")
    assert desk.grade("double").code == 0


def test_a_fault_in_a_namesake_is_placed_in_its_file(desk):
    main = "from code import twice\ndef double(x):\n    return twice(x)\n"
    write_all(desk, {"double.py": main, "code.py": "def twice(x):\n    return 2 + x"}, "exercises")
    [suspect] = desk.grade("double", "--format", "json").exercise["suspects"]
    assert (suspect["file"], suspect["line"]) == ("exercises/code.py", 2)


def test_an_exercises_file_does_not_hide_the_standard_module_of_its_name(desk):
    desk.course(name="bisect", reference="def bisect(x): return 2 * x")
    main = "import bisect\ndef double(x): return bisect.bisect(range(9), 2 * x - 1)"
    write_all(desk, {"double.py": main, "bisect.py": "def bisect(x): return 0"}, "exercises")
    ran = desk.grade("double")
    assert (ran.code, "bisect.py was not imported" in ran.prose) == (0, True)


def test_a_handout_that_comes_back_whole_has_notes_only_on_what_the_learner_added(desk):
    desk.course("files: [tools.py, data/x.csv]\n" + DOUBLE_CASES)
    write_all(desk, {"tools.py": "def load(): pass", "data/x.csv": "1"})
    desk.grade("export", "student", "download/ada")
    desk.write("download/ada/colab.zip", zipped({"cases/double.yaml": "", "grader/cli.py": ""}))
    write_all(desk, {"exercises/double.py": DOUBLE, "essay.pdf": "x"}, "download/ada")
    desk.grade("class", "download", "--out", "out", "--exercise", "double")
    [row] = gradebook(desk)
    assert row["notes"] == "essay.pdf was not graded: it is not a .py or .ipynb file."
