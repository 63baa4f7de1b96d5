"""Work that is spread over several files gets the grade of the file that ties it together."""

import pytest
from batches import by_name, gradebook, write_all
from classes import zipped
from harness import DOUBLE, notebook

WRONG = "def double(x):\n    return 3 * x\n"
TWICE = "def twice(x):\n    return 2 * x\n"
USES_TWICE = "def double(x):\n    return twice(x)\n"
QUAD = "def quad(x):\n    return double(double(x))\n"
ON_THE_PATH = "import sys\nsys.path.append({!r})\nfrom tools import twice\n" + USES_TWICE

# The files, of which the first is the answer, and its score.
WORK = {
    "an alias": (
        {"double.py": "from impl import twice as double", "impl.py": WRONG + TWICE},
        100,
    ),
    "a wrapper": (
        {
            "double.py": "from impl import *\nd = double\ndouble = (lambda x: d(x) - x)",
            "impl.py": WRONG,
        },
        100,
    ),
    "a partial": (
        {
            "double.py": "import impl, functools\ndouble = functools.partial(impl.double, k=2)",
            "impl.py": "def double(x, k): return k * x",
        },
        100,
    ),
    "the wrong one of two": (
        {"double.py": "from v2 import double", "v1.py": DOUBLE, "v2.py": WRONG},
        0,
    ),
    "the wrong one of two, by a star": (
        {"double.py": "from v2 import *", "v1.py": DOUBLE, "v2.py": WRONG},
        0,
    ),
    "a test with its own version": (
        {"double.py": WRONG, "test_double.py": "import double as mine\n" + DOUBLE},
        0,
    ),
    "a helper with its own version": ({"double.py": "import old\n" + WRONG, "old.py": DOUBLE}, 0),
    "a test of a package": (
        {
            "src/hw/double.py": WRONG,
            "tests/test_double.py": "from hw.double import double as mine\n" + DOUBLE,
        },
        0,
    ),
    "a test of a file of any name": ({"work.py": WRONG, "test_double.py": DOUBLE}, 0),
    "a driver with a function of that name": (
        {"src/double.py": DOUBLE, "main.py": "import src.double as d\n" + WRONG},
        100,
    ),
    "a folder on the path": ({"double.py": ON_THE_PATH.format("lib"), "lib/tools.py": TWICE}, 100),
    "a path of another machine": (
        {"double.py": ON_THE_PATH.format("/content/drive/lib"), "lib/tools.py": TWICE},
        100,
    ),
    "a path that ends in a slash": (
        {"double.py": ON_THE_PATH.format("/content/drive/lib/"), "lib/tools.py": TWICE},
        100,
    ),
    "a path of Windows": (
        {"double.py": ON_THE_PATH.format("C:\\Users\\Zoë\\hw (1)\\lib"), "lib/tools.py": TWICE},
        100,
    ),
    "modules on the path that import each other": (
        {
            "double.py": ON_THE_PATH.format("lib"),
            "lib/tools.py": "from twice import twice",
            "lib/twice.py": TWICE,
        },
        100,
    ),
    "a neighbour that imports from the path": (
        {
            "double.py": ON_THE_PATH.format("lib"),
            "tools.py": "from base import twice",
            "lib/base.py": TWICE,
        },
        100,
    ),
    "a module on the path, second in its import": (
        {
            "double.py": "import sys; sys.path.append('lib'); import math, tools\n"
            "def double(x): return tools.twice(x)",
            "lib/tools.py": TWICE,
        },
        100,
    ),
    "a standard module's name, second in its import": (
        {
            "double.py": "import math, statistics\ndef double(x): return statistics.twice(x)",
            "statistics.py": TWICE,
        },
        100,
    ),
    "a test that imports the answer second": (
        {"double.py": WRONG, "test_double.py": "import math, double as mine\n" + DOUBLE},
        0,
    ),
    "its own folder as a package": (
        {"src/double.py": "from src.tools import twice\n" + USES_TWICE, "src/tools.py": TWICE},
        100,
    ),
    "a notebook that is run": (
        {"double.ipynb": notebook("%run setup.ipynb", USES_TWICE), "setup.ipynb": notebook(TWICE)},
        100,
    ),
}


def hand_in(desk, files):
    write_all(desk, files, "ada")
    return by_name(desk.grade("--hand-in", "ada", "--course", ".", "--format", "json"))


@pytest.mark.parametrize(("files", "score"), WORK.values(), ids=WORK)
def test_a_hand_in_gets_the_score_of_its_main_file(desk, files, score):
    desk.course()
    main = f"ada/{next(iter(files))}"
    result = hand_in(desk, files)["double"]
    assert (result["file"], result["score"]) == (main, score)
    assert desk.grade(main, "--format", "json").exercise["score"] == score


def test_the_path_reaches_a_sibling_folder_only_within_one_learners_work(desk):
    desk.course()
    files = {"hw/double.py": ON_THE_PATH.format("../lib"), "lib/tools.py": TWICE}
    assert hand_in(desk, files)["double"]["score"] == 100
    assert desk.grade("ada/hw/double.py", "--format", "json").exercise["score"] == 0
    desk.write("solutions/tools.py", TWICE)
    desk.write("exercises/double.py", ON_THE_PATH.format("../solutions"))
    for target in ("double", "exercises/double.py"):
        assert desk.grade(target, "--format", "json").exercise["score"] == 0


def test_a_repository_may_import_from_its_root_and_be_a_class_of_one(desk):
    desk.course()
    answer = "from tools import twice\n" + USES_TWICE
    write_all(desk, {"src/double.py": answer, "tools.py": TWICE, "main.py": "pass"}, "class/ada")
    desk.grade("class", "class", "--out", "out")
    assert [(row["student"], row["total"]) for row in gradebook(desk)] == [("ada", "100")]


def test_a_run_that_cannot_be_followed_is_noted(desk):
    desk.course()
    result = desk.submit(notebook("%run ../set-up.ipynb", DOUBLE), name="double.ipynb").exercise
    assert (result["score"], "%run takes only" in result["notes"][0]) == (100, True)


def test_a_hand_in_may_be_an_archive(desk):
    desk.course()
    assert hand_in(desk, {"work.zip": zipped({"double.py": DOUBLE})})["double"]["score"] == 100


def test_a_need_that_passes_in_another_file_does_not_cost_the_next_part(desk):
    cases = "file: hw.py\ncases: [{name: a, input: {x: 3}}]\n"
    write_all(desk, {"double.yaml": cases, "quad.yaml": cases + "needs: [double]"}, "cases")
    desk.write("solutions/hw.py", DOUBLE + QUAD)
    results = hand_in(desk, {"hw.py": WRONG + QUAD, "scratch.py": DOUBLE})
    assert (results["double"]["file"], results["quad"]["score"]) == ("ada/scratch.py", 100)


@pytest.mark.parametrize(
    ("main", "late"),
    [("from tools import twice\n" + USES_TWICE, "yes"), ("# important: see tools\n" + DOUBLE, "")],
)
def test_work_is_late_if_a_module_that_it_imports_is(desk, main, late):
    desk.course()
    files = {"ada_101_9001_double.py": main, "ada_LATE_101_9003_tools.py": TWICE}
    write_all(desk, files, "download")
    desk.grade("class", "download", "--out", "out")
    [row] = gradebook(desk)
    assert (row["double"], row["late"]) == ("100", late)


def test_code_can_save_a_file_beside_the_given_ones_but_not_over_them(desk):
    desk.course("files: [data]\ncases: [{name: a, input: {x: 3}}]")
    desk.write("data/raw/k.txt", "2")
    code = """
        def double(x):
            with open("data/raw/{0}", "a") as file:
                file.write(open("data/raw/k.txt").read())
            return int(open("data/raw/{0}").read()[0]) * x
    """
    assert desk.submit(code.format("copy.txt")).code == 0
    assert "PermissionError" in desk.submit(code.format("k.txt")).messages[0]
