"""Several exercises in one file: `file`, `needs` and course.yaml."""

import pytest
from batches import assert_refused, by_name, gradebook, make_places, said, text_under, write_all
from harness import DOUBLE, DOUBLE_CASES, notebook

REFERENCE = '''\
import math

BASE = 10  # given


def rounded(x):  # given
    return math.floor(x * BASE) / BASE


class Box:  # given
    size = 3 + 4


def only_for_double(x):
    return (2 + 7351 - 7351) * x, "mark7351"


def double(x):
    """Return twice x."""
    return only_for_double(x)[0]


def only_for_boost(x):
    return double(x) + 1


def boost(x, verbose=False):
    """Return one more than twice x."""
    return only_for_boost(x)
'''
BAD_DOUBLE = "def double(x):\n    return 5 * x\n"
BOOST = "def boost(x):\n    return double(x) + 1\n"
IN_HW1 = "file: hw1.py\n"


@pytest.fixture(autouse=True)
def course(desk):
    desk.course(IN_HW1 + DOUBLE_CASES, None)
    desk.course(IN_HW1 + "needs: [double]\n" + DOUBLE_CASES, None, "boost")
    desk.write("solutions/hw1.py", REFERENCE)


def scores(ran):
    return {name: round(result["score"]) for name, result in by_name(ran).items()}


def submit(desk, code, *arguments, **options):
    return desk.submit(code, *arguments, name="work/hw1.py", **options)


def test_exercises_with_one_file_share_a_stub_that_has_what_is_given_and_nothing_solved(desk):
    for place in make_places(desk)[1:]:
        assert [path.name for path in (desk.path / place / "exercises").iterdir()] == ["hw1.py"]
        stub = desk.read(f"{place}/exercises/hw1.py")
        given = "import math", "BASE = 10", "math.floor(x * BASE) / BASE", "size = 3 + 4"
        for kept in (*given, "def double(x)", "def boost(x, verbose=False)", "Return twice x."):
            assert kept in stub
        for solved in ("7351 - 7351", "mark7351", "double(x) + 1", "return only_for"):
            assert solved not in text_under(desk.path / place)
        results = by_name(desk.grade("--format", "json", cwd=place))
        assert [result["status"] for result in results.values()] == ["not_started"] * 2
        desk.write(f"{place}/exercises/hw1.py", stub + "\n" + DOUBLE)
        results = by_name(desk.grade("--format", "json", cwd=place))
        assert (results["double"]["score"], results["boost"]["status"]) == (100, "not_started")


def test_a_notebook_may_stand_in_for_the_shared_file(desk):
    for place in make_places(desk):
        desk.write(f"{place}/exercises/hw1.ipynb", notebook(DOUBLE, BOOST))
        assert scores(desk.grade("--format", "json", cwd=place)) == {"double": 100, "boost": 100}


def test_the_file_may_lie_in_a_package(desk):
    desk.course("file: needle/ops.py\n" + DOUBLE_CASES, None, "triple")
    triple = "def triple(x):\n    return 3 * x\n"
    desk.write("solutions/needle/ops.py", triple)
    for place in make_places(desk)[1:]:
        assert "def triple(x)" in desk.read(f"{place}/exercises/needle/ops.py")
        desk.write(f"{place}/exercises/needle/ops.py", triple)
        assert scores(desk.grade("triple", "--format", "json", cwd=place)) == {"triple": 100}
        assert scores(desk.grade("--format", "json", cwd=place))["triple"] == 100


def test_check_passes_and_mutates_only_what_an_exercise_runs(desk):
    ran = desk.grade("check", "double")
    assert ran.code == 0, ran.prose
    assert "BASE" not in ran.out
    assert "double(x) + 1" not in ran.out


@pytest.mark.parametrize(
    ("boost", "score"),
    [
        (BOOST, 100),
        ("def boost(x): return double(x) + 2", 0),
        ("def boost(x): return double(x) + (x < 3)", 67),
        ("def boost(x): return double(x) - 3 * x + (x < 3)", 67),  # better with its own `double`
    ],
    ids=["right", "wrong too", "partly right", "keeps the better score"],
)
def test_a_mistake_in_a_needed_exercise_costs_once(desk, boost, score):
    assert scores(submit(desk, BAD_DOUBLE + boost)) == {"double": 0, "boost": score}
    assert scores(desk.grade("work/hw1.py", "--exercise", "boost", "--format", "json")) == {
        "boost": score
    }


def test_a_mistake_costs_once_in_a_workspace_a_notebook_and_a_class(desk):
    make_places(desk)
    desk.write("workspace/exercises/hw1.py", BAD_DOUBLE + BOOST)
    assert scores(desk.grade("--format", "json", cwd="workspace")) == {"double": 0, "boost": 100}
    files = {"one/hw1.py": BAD_DOUBLE + BOOST, "two/hw1.ipynb": notebook(BAD_DOUBLE, BOOST)}
    write_all(desk, files, "download")
    desk.grade("class", "download", "--out", "out")
    assert [(float(r["double"]), float(r["boost"])) for r in gradebook(desk)] == [(0, 100)] * 2


def test_the_reference_stands_in_only_for_an_exercise_that_failed(desk):
    passes_its_cases = "def double(x): return 2 * x * (x < 4)\n"
    boost = "def boost(x): return double(x + 10) - 19"
    assert scores(submit(desk, passes_its_cases + boost)) == {"double": 100, "boost": 0}


def test_a_run_with_the_references_help_earns_no_bonus(desk):
    desk.course(IN_HW1 + "needs: [double]\nbonus: {points: 10}\n" + DOUBLE_CASES, None, "boost")
    assert scores(submit(desk, DOUBLE + BOOST))["boost"] == 110
    assert scores(submit(desk, BAD_DOUBLE + BOOST))["boost"] == 100


@pytest.mark.parametrize("leak", ["print(seen); return 0", "raise ValueError(seen)", "return seen"])
def test_only_statuses_leave_the_run_that_holds_reference_code(desk, leak):
    boost = f"""
def boost(x):
    if x < 3:
        return double(x) + 1
    helper = double.__globals__.get("only_for_double")
    seen = (helper and helper(x), double(100_003))
    {leak}
"""
    assert scores(submit(desk, BAD_DOUBLE + boost))["boost"] == 67
    for form in ("text", "json", "junit", "github", "gradescope"):
        shown = submit(desk, BAD_DOUBLE + boost, form=form).prose
        assert "7351" not in shown
        assert "200006" not in shown


def test_that_run_holds_the_needed_definitions_and_never_the_exercises_own_reference(desk):
    boost = """
import gc, types

def boost(x):
    functions = (f for f in gc.get_objects() if isinstance(f, types.FunctionType))
    found = [f for f in functions if f.__name__ == "only_for_" + {!r}]
    return found[0](x){}
"""
    assert scores(submit(desk, BAD_DOUBLE + boost.format("double", "[0] + 1")))["boost"] == 100
    assert scores(submit(desk, BAD_DOUBLE + boost.format("boost", "")))["boost"] == 0


@pytest.mark.parametrize("body", ["boost(x) - 1", "via(x)"])
def test_check_refuses_a_need_that_would_bring_the_exercises_own_reference(desk, body):
    reference = "def boost(x): return 2 * x + 1\ndef via(x): return boost(x) - 1\n"
    desk.write("solutions/hw1.py", f"{reference}def double(x): return {body}\n")
    assert_refused(desk.grade("check"), r"boost\.yaml:\d", "needs", "double")


def test_a_handout_says_which_exercise_to_fix_first(desk):
    make_places(desk)
    desk.write("handout/exercises/hw1.py", BAD_DOUBLE + BOOST)
    boost = by_name(desk.grade("boost", "--format", "json", cwd="handout"))["boost"]
    assert boost["score"] == 0
    assert "double" in " ".join([said(boost), *boost["notes"]])
    assert "first" in desk.grade("boost", cwd="handout").prose


@pytest.mark.parametrize(
    ("needs", "word"),
    [("boost", "cycle|circle|itself|each other"), ("double", "cycle|itself"), ("trebel", "trebel")],
)
def test_a_cycle_or_an_unknown_name_in_needs_is_refused_with_its_line(desk, needs, word):
    desk.course(f"{IN_HW1}needs: [{needs}]\n{DOUBLE_CASES}", None)
    assert_refused(submit(desk, DOUBLE + BOOST, form="text"), r"(double|boost)\.yaml:2\b", word)


COURSE = """\
format: 1
title: Arithmetic from scratch
assignments:
  week1: {title: Doubling, exercises: [double, boost]}
  week2: {title: Adding, exercises: [add_one]}
"""
ADD_ONE = "def add_one(x):\n    return x + 1\n"


@pytest.fixture
def assignments(desk):
    desk.course(reference=ADD_ONE, name="add_one")
    desk.write("course.yaml", COURSE)


@pytest.mark.usefixtures("assignments")
def test_course_yaml_orders_the_listing_and_names_assignments_everywhere(desk):
    for place in make_places(desk):
        write_all(desk, {"hw1.py": DOUBLE + BOOST, "add_one.py": ADD_ONE}, f"{place}/exercises")
        listing = desk.grade("list", cwd=place).out
        assert listing.index("double") < listing.index("boost") < listing.index("add_one")
        ran = desk.grade("week1", "--format", "json", cwd=place)
        assert list(scores(ran).items()) == [("double", 100), ("boost", 100)]


@pytest.mark.usefixtures("assignments")
def test_an_assignments_name_is_accepted_by_exercise_options_and_by_check(desk):
    write_all(desk, {"hw1.py": DOUBLE + BOOST, "add_one.py": ADD_ONE}, "repo")
    ran = desk.grade("--hand-in", "repo", "--exercise", "week1", "--format", "json")
    assert scores(ran) == {"double": 100, "boost": 100}
    assert desk.grade("check", "week2").code == 0
    assert desk.grade("export", "student", "handout", "--exercise", "week2").code == 0
    assert [path.name for path in (desk.path / "handout" / "cases").iterdir()] == ["add_one.yaml"]
    assert desk.grade("list", cwd="handout").code == 0


@pytest.mark.usefixtures("assignments")
@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("[add_one]", "[add_two]", 5),
        ("title: Arithmetic", "titel: Arithmetic", 2),
        ("format: 1", "solutions: always", 1),
        ("format: 1", "format: 99", 1),
    ],
)
def test_a_faulty_course_yaml_is_refused_with_its_line(desk, old, new, line):
    desk.write("course.yaml", COURSE.replace(old, new))
    assert_refused(desk.grade("list"), rf"course\.yaml:{line}\b")
