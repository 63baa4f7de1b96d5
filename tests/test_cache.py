"""The cache saves work, and never changes a result."""

import os
import shutil
import sys

import pytest
from harness import DOUBLE, ROOT, Desk

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the cache")

CASES = "generate: draw\nfiles: [k.txt]\ncases: [{name: one, input: {x: 1}}]"
SUPPORT = "def draw(rng):\n    yield {'x': rng.randrange(2, 9)}\n"
REFERENCE = "from factor import K\ndef double(x): return K * int(open('k.txt').read()) * x\n"
# The reference's process id differs in each run of it, and the report shows it as the answer.
TELLTALE = "import os\ndef double(x): return os.getpid()\n"


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path, env={"XDG_CACHE_HOME": tmp_path / "cache"})
    desk.course(CASES, REFERENCE, support=SUPPORT)
    desk.write("solutions/factor.py", "K = 2")
    desk.write("k.txt", "1")
    return desk


def entries(desk):
    return list((desk.path / "cache" / "eigengrade").iterdir())


def reference_runs_again(desk, *arguments):
    desk.write("solutions/double.py", TELLTALE)
    desk.write("work/double.py", DOUBLE)
    command = [*(arguments or ["work/double.py"]), "--format", "json"]
    return desk.grade(*command).messages != desk.grade(*command).messages


def test_the_reference_is_not_run_twice_on_the_same_cases(desk):
    assert not reference_runs_again(desk)


def test_a_hand_in_is_graded_afresh(desk):
    assert reference_runs_again(desk, "--hand-in", "work")
    assert not (desk.path / "cache").exists()


def test_a_reference_that_was_not_confined_is_run_again(desk):
    desk.env["EIGENGRADE_START"] = "spawn"
    assert reference_runs_again(desk)


def test_a_folder_that_others_can_reach_is_not_used(desk):
    (desk.path / "cache" / "eigengrade").mkdir(parents=True)
    (desk.path / "cache" / "eigengrade").chmod(0o755)
    assert reference_runs_again(desk)
    assert entries(desk) == []


def test_a_place_that_cannot_hold_a_cache_is_no_error(desk):
    desk.write("cache", "a file")
    assert desk.submit(DOUBLE).code == 0


@pytest.mark.parametrize(
    "path, old, new",
    [
        ("solutions/double.py", "K * int", "K + int"),
        ("solutions/factor.py", "2", "3"),
        ("k.txt", "1", "2"),
        ("cases/double.py", "2, 9", "8, 9"),
        ("cases/double.yaml", "x: 1", "x: 8"),
    ],
)
def test_an_edit_is_noticed_even_with_the_same_size_and_time(desk, path, old, new):
    code = "def double(x): return 2 * x if x < 8 else 0"
    desk.write("cases/double.py", SUPPORT.replace("rng.randrange(2, 9)", "min(2, 9)"))
    assert desk.submit(code).code == 0
    before = os.stat(desk.path / path)
    desk.write(path, desk.read(path).replace(old, new))
    os.utime(desk.path / path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert desk.submit(code).code == 1


def test_each_seed_has_its_own_cases(desk):
    def messages(seed, **env):
        return desk.submit("def double(x): return -x", "--seed", seed, **env).messages

    cached = [messages(seed) for seed in (1, 5, 1)]
    assert cached[0] != cached[1]
    assert cached == [messages(seed, XDG_CACHE_HOME="/dev/null") for seed in (1, 5, 1)]


def test_a_change_to_the_grader_is_noticed(desk):
    shutil.copytree(ROOT / "grader", desk.path / "installed" / "grader")
    desk.env["PYTHONPATH"] = desk.path / "installed"
    assert desk.submit(DOUBLE).code == 0
    kept = len(entries(desk))
    desk.write("installed/grader/fault.py", desk.read("installed/grader/fault.py") + "\n")
    assert desk.submit(DOUBLE).code == 0
    assert len(entries(desk)) == 2 * kept > 0


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: b"", bytes.upper])
def test_a_damaged_entry_is_passed_over(desk, damage):
    wrong = "def double(x): return x"
    first = desk.submit(wrong).result
    assert desk.submit(wrong).result == first
    for entry in entries(desk):
        entry.write_bytes(damage(entry.read_bytes()))
    assert desk.submit(wrong).result == first


def test_a_full_cache_is_emptied(desk):
    desk.submit(DOUBLE)
    kept = len(entries(desk))
    for number in range(2000):
        desk.write(f"cache/eigengrade/{number}", "")
    desk.submit(DOUBLE)
    assert len(entries(desk)) == kept
