import json
import os
import random
import shutil
import signal
import subprocess
import sys
import zipfile
from contextlib import ExitStack
from html.parser import HTMLParser

import pexpect
import psutil
import pytest
from classes import WRONG, grade_class, table, totals, write_course, zipped
from harness import DOUBLE, DOUBLE_CASES, GRADE, ROOT, environment, eventually, is_alive

SLOW = "import time\ndef double(x):\n    time.sleep(0.02)\n    return 2 * x\n"


@pytest.fixture(autouse=True)
def course(desk):
    write_course(desk)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def test_a_thousand_learners_from_canvas_get_a_thousand_right_rows(desk):
    kinds = [(DOUBLE, 90)] * 5 + [(WRONG, 30), ("", 0), (bytes(range(256)), 0)]
    kinds += [("import os\ndef double(x): return 2 * x if x > 1 else os.abort()", 60)]
    files, wanted = {}, {}
    for n in range(1000):
        code, score = ("def double(x):\n    while True: pass", 0) if n % 200 == 0 else kinds[n % 9]
        files[f"name{n % 900}{'_LATE' * (n % 7 == 0)}_{5000 + n}_{90000 + n}_double-1.py"] = code
        wanted[str(5000 + n)] = (f"name{n % 900}", score)
    grade_class(desk, files)
    assert {id_: (name, total) for name, id_, total in totals(desk)} == wanted
    possible, *rows = table(desk, "out/canvas.csv")
    assert list(possible.items())[:5:4] == [("Student", "Points Possible"), ("Section", "")]
    assert possible["double"] == "90"
    assert {row["ID"]: (row["Student"], float(row["double"])) for row in rows} == wanted
    squared = sum(score == 30 for _, score in wanted.values())
    assert f"{squared} squared" in Page(desk.read("out/report.html")).text
    assert "Not a square." in desk.read("out/learners/name5_5005.txt")
    assert json.loads(desk.read("out/learners/name5_5005.json"))["score"] == 30


def test_nothing_is_dropped_in_silence_and_no_path_leads_out(desk):
    link = zipfile.ZipInfo("b/double.py")
    link.external_attr = 0o120777 << 16
    files = {"a/double.py": DOUBLE, "a/old.py": WRONG, "a/essay.pdf": "", "roster.csv": ""}
    ran = grade_class(
        desk, files | {link: "../../solutions/double.py", "../escape/double.py": DOUBLE}
    )
    assert totals(desk) == [("a", "", 90), ("b", "", 0)]
    for name in ("old.py", "essay.pdf", "roster.csv", "../escape/double.py", "is a link"):
        assert name in desk.read("out/report.html")
    assert "roster.csv" in ran.out
    assert not list(desk.path.parent.glob("escape"))


def test_no_damage_to_a_learners_own_zip_stops_the_class(desk):
    whole = zipped({"double.py": DOUBLE, "cases/" * 9000 + "x.py": ""})
    small, draw = zipped({"double.py": DOUBLE}), random.Random(0)
    files = {"whole/work.zip": whole}
    for number in range(200):
        at = draw.randrange(len(small))
        files[f"{number}/work.zip"] = small[:at] + b"\xff" * 4 + small[at + 4 :]
    grade_class(desk, files)
    assert (len(totals(desk)), totals(desk)[-1]) == (201, ("whole", "", 90))
    assert "path is over 1,000 characters" in table(desk)[-1]["notes"]


def test_an_exercise_with_no_file_may_be_answered_in_anothers(desk):
    desk.course(reference=DOUBLE.replace("double", "twice"), name="twice")
    grade_class(desk, {"a/double.py": DOUBLE + DOUBLE.replace("double", "twice")})
    assert totals(desk) == [("a", "", 190)]


def test_no_stale_result_is_left_among_the_current_ones(desk):
    grade_class(desk, {"a/double.py": DOUBLE, "b/double.py": DOUBLE})
    assert "1 unchanged" in grade_class(desk, {"a/double.py": DOUBLE}).out
    assert sorted(os.listdir(desk.path / "out/learners")) == ["a.json", "a.txt"]
    assert "Score 90" in desk.read("out/removed/b.txt")
    desk.write("cases/double.py", "LIMIT = 'cases/read_by_a_check.txt'")
    desk.write("cases/read_by_a_check.txt", "1e-6")
    grade_class(desk, {"a/double.py": DOUBLE})
    desk.write("cases/read_by_a_check.txt", "1e-9")
    assert "unchanged" not in grade_class(desk, {"a/double.py": DOUBLE}).out


def test_links_in_a_folder_are_not_followed(desk):
    for name in ("a", "empty"):
        (desk.path / "download" / name).mkdir(parents=True)
    (desk.path / "download/a/double.py").symlink_to(desk.path / "solutions/double.py")
    (desk.path / "download/a/exercises").symlink_to(desk.path / "solutions")
    (desk.path / "download/b").symlink_to(desk.path / "solutions")
    os.mkfifo(desk.path / "download/a/pipe.py")
    grade_class(desk, {}, packing="folder")
    assert totals(desk) == [("a", "", 0), ("b", "", 0), ("empty", "", 0)]


def test_an_archive_that_claims_to_be_huge_is_refused(desk):
    with zipfile.ZipFile(desk.path / "bomb.zip", "w") as archive:
        archive.writestr("a/double.py", DOUBLE)
        archive.infolist()[0].file_size = 5 * 2**30
    ran = desk.grade("class", "bomb.zip", "--out", "out")
    assert (ran.code, (desk.path / "out").exists()) == (2, False)
    assert "over 4 GB" in ran.err


def test_what_learners_wrote_stays_text(desk):
    names = ["=1+1", "a;@b", '<img src=x onerror="1">', "\x1b[2Jc"]
    code = "def double(x): print('</pre><script>1</script>')"
    ran = grade_class(desk, {f"{name}/double.py": code for name in names} | {"\x1b[2J.txt": ""})
    assert {name for name, _, _ in totals(desk)} == {"'=1+1", "a;'@b", names[2], r"\x1b[2Jc"}
    page = Page(desk.read("out/report.html"))
    data = page.attributes.count(("type", "application/json"))
    assert (page.tags.count("script") - data, page.tags.count("img")) == (1, 0)
    assert all(value.startswith("#") for key, value in page.attributes if key in ("href", "src"))
    assert "\x1b" not in ran.out


def test_only_what_changed_is_graded_again(desk):
    files = {"a/double.py": DOUBLE, "b/double.py": WRONG}
    grade_class(desk, files, packing="folder")
    seed = json.loads(desk.read("out/eigengrade-class.json"))["seed"]
    assert "0 graded now" in grade_class(desk, files, packing="folder").out
    ran = grade_class(desk, files | {"b/double.py": DOUBLE}, packing="folder")
    assert (ran.code, "1 graded now" in ran.out) == (0, True)
    desk.write("solutions/double.py", "def double(x): return 2 * x + (x == 3)")
    grade_class(desk, {}, packing="folder")
    assert totals(desk) == [("a", "", 60), ("b", "", 60)]
    desk.write("cases/double.yaml", "points: 3\n" + DOUBLE_CASES)
    grade_class(desk, {}, packing="folder")
    assert totals(desk) == [("a", "", 2), ("b", "", 2)]
    assert json.loads(desk.read("out/learners/a.json"))["seed"] == seed
    desk.grade("class", "download", "--out", "other")
    assert json.loads(desk.read("other/eigengrade-class.json"))["seed"] != seed


def test_another_version_of_the_grader_grades_again(desk):
    copy = shutil.copytree(ROOT / "grader", desk.path / "packages" / "grader")
    desk.env = {"PYTHONPATH": copy.parent}
    grade_class(desk, {"a/double.py": DOUBLE})
    assert "unchanged" in grade_class(desk, {"a/double.py": DOUBLE}).out
    with (copy / "fault.py").open("a") as file:
        file.write("# a later version\n")
    assert "unchanged" not in grade_class(desk, {"a/double.py": DOUBLE}).out


def test_a_folder_that_it_did_not_make_is_left_alone(desk):
    desk.write("download/a/double.py", DOUBLE)
    desk.write("out/gradebook.csv", "last term")
    assert desk.grade("class", "download", "--out", "out").code == 2
    assert desk.read("out/gradebook.csv") == "last term"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=str)
def test_an_interrupted_run_resumes_with_nothing_lost(desk, ending):
    desk.write("download", zipped({f"l{n}/double.py": SLOW for n in range(40)}))
    results = desk.path / "out" / "learners"
    with desk.start("class", "download", "--out", "out", "--jobs", 2) as grader:
        eventually(lambda: len(list(results.glob("*.json"))) >= 4)
        processes = psutil.Process(grader.pid).children(recursive=True)
        (os.killpg if ending == signal.SIGINT else os.kill)(grader.pid, ending)
        assert "Traceback" not in grader.communicate()[1]
    eventually(lambda: not any(map(is_alive, processes)))
    kept = [json.loads(path.read_text()) for path in results.glob("*.json")]
    assert f"{len(kept)} unchanged" in desk.grade("class", "download", "--out", "out").out
    assert [total for _, _, total in totals(desk)] == [90] * 40
    assert not (desk.path / "out" / ".partial").exists()


def test_a_terminal_gets_a_progress_bar(desk):
    desk.write("download/a/double.py", DOUBLE)
    command, *rest = [*GRADE, "class", "download", "--out", "out"]
    with pexpect.spawn(command, rest, cwd=desk.path, env=environment(TERM="xterm")) as terminal:
        assert terminal.expect(["1/1", pexpect.EOF]) == 0


def test_a_dask_cluster_gives_the_same_gradebook_though_a_worker_dies(desk, tmp_path_factory):
    desk.write("data/offset.txt", "1")
    desk.write("given.py", "OFFSET = int(open('data/offset.txt').read())")
    shifted = "from double import double\nfrom given import OFFSET\n"
    shifted += "def shifted(x): return double(x) + OFFSET"
    cases = "needs: [double]\nfiles: [given.py, data]\nrun: return [shifted(each) for each in x]\n"
    desk.course(cases + "cases: [{name: a, input: {x: !array [1, 5]}}]", shifted, "shifted")
    files = {f"l{n}/double.py": WRONG if n % 3 else SLOW for n in range(60)}
    grade_class(desk, files | {f"l{n}/shifted.py": shifted for n in range(60)})
    assert {row["shifted"] for row in table(desk)} == {"100"}
    elsewhere = tmp_path_factory.mktemp("cluster")
    with ExitStack() as stack:

        def start(role, *arguments):
            command = [sys.executable, "-m", f"distributed.cli.dask_{role}", "--host", "127.0.0.1"]
            command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command += ["--scheduler-file", "scheduler.json", *arguments]
            env = environment(DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT="3s")  # on the dead worker
            process = subprocess.Popen(command, cwd=elsewhere, env=env, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0")
        file = elsewhere / "scheduler.json"
        address = json.loads(eventually(lambda: file.exists() and file.read_text()))["address"]
        workers = [start("worker", "--no-nanny", "--nthreads", "1") for _ in range(2)]
        with desk.start("class", "download", "--out", "far", "--dask", address) as grader:
            eventually(lambda: psutil.Process(workers[0].pid).children(), 60)
            workers[0].kill()
            assert not (desk.path / "far" / "gradebook.csv").exists()
            err = grader.communicate(timeout=120)[1]
    assert grader.returncode == 1, err
    assert desk.read("far/gradebook.csv") == desk.read("out/gradebook.csv")


def test_a_dask_scheduler_without_eigengrade_gets_a_sentence(desk):
    desk.write("download/a/double.py", DOUBLE)
    script = "import sys; sys.modules['grader'] = None\n"
    script += "from distributed.cli.dask_scheduler import main; main()"
    command = [sys.executable, "-c", script, "--host", "127.0.0.1", "--port", "0", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", "scheduler.json"]
    with subprocess.Popen(command, cwd=desk.path, stderr=subprocess.DEVNULL) as scheduler:
        try:
            file = desk.path / "scheduler.json"
            address = json.loads(eventually(lambda: file.exists() and file.read_text()))["address"]
            ran = desk.grade("class", "download", "--out", "out", "--dask", address)
        finally:
            scheduler.kill()
    assert (ran.code, len(ran.err.splitlines())) == (2, 1)
    assert "The Dask scheduler does not have this version of eigengrade" in ran.err


def test_a_second_run_on_one_folder_is_refused(desk):
    desk.write("download", zipped({f"l{n}/double.py": SLOW for n in range(8)}))
    with desk.start("class", "download", "--out", "out", "--seed", 1, "--jobs", 1) as first:
        eventually((desk.path / "out/learners").exists)
        first.send_signal(signal.SIGSTOP)
        second = desk.grade("class", "download", "--out", "out", "--seed", 2)
        first.send_signal(signal.SIGCONT)
        first.communicate()
    assert (first.returncode, second.code) == (0, 2)
    assert "Another `grade class` is using out" in second.err
    results = (desk.path / "out/learners").glob("*.json")
    assert [json.loads(path.read_text())["seed"] for path in results] == [1] * 8


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_stores_nothing_and_costs_no_earlier_result(desk):
    grade_class(desk, {"a/double.py": WRONG})
    before = [desk.read(f"out/{name}") for name in ("gradebook.csv", "learners/a.txt")]
    (desk.path / "out/.partial").mkdir()
    (desk.path / "out/.partial/learners-a.json").symlink_to("/dev/full")
    desk.write("download", zipped({"a/double.py": DOUBLE}))
    ran = desk.grade("class", "download", "--out", "out")
    assert (ran.code, "No space left" in ran.err) == (2, True)
    assert [desk.read(f"out/{name}") for name in ("gradebook.csv", "learners/a.txt")] == before
    grade_class(desk, {"a/double.py": DOUBLE})
    assert totals(desk) == [("a", "", 90)]


def test_it_says_what_it_will_grade_and_leaves_out_what_nobody_handed_in(desk):
    for name in ("twice", "untouched"):
        desk.course(reference=DOUBLE.replace("double", name), name=name)
    desk.grade("reset", "untouched")
    files = {"a/double.py": DOUBLE, "b/x.py": DOUBLE}
    ran = grade_class(desk, files | {"a/untouched.py": desk.read("exercises/untouched.py")})
    assert ran.prose.startswith(
        f"Layout: a folder each. 2 learners. Course: {desk.path}. Exercises: double. "
        "Left out, since nobody handed them in: twice, untouched."
    )
    assert (ran.code, "twice" in table(desk)[0]) == (0, False)
    ran = grade_class(desk, files, "--exercise", "double", "--exercise", "twice")
    assert (ran.code, table(desk)[0]["twice"], "Left out" in ran.out) == (1, "0", False)


def test_a_folder_from_the_first_release_keeps_its_seed(desk):
    desk.write("out/eigengrade-class.json", '{"format": 1, "seed": 41}')
    desk.write("out/learners/a.json", '{"student": "a", "id": "", "fingerprint": "0", "score": 1}')
    desk.write("out/learners/a.txt", "Score 1")
    grade_class(desk, {"a/double.py": DOUBLE})
    assert (totals(desk), json.loads(desk.read("out/learners/a.json"))["seed"]) == (
        [("a", "", 90)],
        41,
    )


def test_the_gradebook_is_written_before_the_search_and_an_interrupted_search_resumes(desk):
    slip = "import math\n\ndef double(x):\n    return 2 + x\n"
    desk.write("download", zipped({f"l{n}/double.py": slip for n in range(40)}))
    with desk.start("class", "download", "--out", "out", "--jobs", 1) as grader:
        assert any("Every grade is written" in line for line in grader.stdout)
        os.killpg(grader.pid, signal.SIGINT)
        grader.communicate()
    gradebook = desk.read("out/gradebook.csv")
    assert [total for _, _, total in totals(desk)] == [30] * 40
    assert "Line 4" not in desk.read("out/learners/l9.txt")
    assert "0 graded now" in desk.grade("class", "download", "--out", "out").out
    assert desk.read("out/gradebook.csv") == gradebook
    for n in range(40):
        [exercise] = json.loads(desk.read(f"out/learners/l{n}.json"))["exercises"]
        assert [suspect["line"] for suspect in exercise["suspects"]] == [4]
        assert desk.read(f"out/learners/l{n}.txt").count("Line 4:  return 2 + x") == 1
    assert "faulty lines" not in desk.grade("class", "download", "--out", "out").prose
