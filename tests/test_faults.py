"""A fault of the course, the grader or the machine is exit 2, and is never a learner's grade."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import zipfile
from contextlib import suppress

import pytest
from batches import assert_refused, grade_each, gradebook, write_all
from harness import DOUBLE, DOUBLE_CASES, environment

A_LINE = r"double\.(yaml|py):\d|line \d"
HUGE = 2**1100


@pytest.mark.parametrize(
    ("x", "reference"),
    [(HUGE, "x + 1"), ([3, -HUGE], "len(x)"), ([[HUGE]], "len(x)"), ([HUGE], "sum(x) % 7")],
    ids=["alone", "in a list", "in a matrix", "used"],
)
def test_a_wrong_answer_on_an_input_too_large_for_a_float_is_graded(desk, x, reference):
    small = type(x)() if x != HUGE else 3
    cases = [{"name": "small", "input": {"x": small}}, {"name": "huge", "input": {"x": x}}]
    desk.course(json.dumps({"cases": cases}), f"def double(x): return {reference}")
    wrong = f"def double(x): return {reference} if len(str(x)) < 99 else 0.5"
    write_all(
        desk, {"one/double.py": wrong, "two/double.py": desk.read("solutions/double.py")}, "all"
    )
    assert desk.grade("class", "all", "--out", "out").code == 1
    assert [float(row["double"]) for row in gradebook(desk)] == [50, 100]


def test_a_known_mistake_that_breaks_costs_only_the_diagnosis(desk):
    mistakes = """mistakes:
      - {name: unfinished, hint: A., replace: {2 * x: 2 *}}
      - {name: raises, hint: B., replace: {2 * x: x.nothing}}
      - {name: exits, hint: C., code: "import os; os._exit(0)"}
      - {name: returns code, hint: D., replace: {2 * x: double}}
    """
    desk.course(DOUBLE_CASES + mistakes)
    ran = desk.submit("def double(x): return x * x")
    assert (ran.code, ran.statuses) == (1, ["failed", "passed", "failed"])


@pytest.mark.parametrize("value", ["lambda t: t", "[1, abs]", "{'k': object()}"])
def test_a_generator_that_yields_what_is_not_data_is_refused_with_a_line(desk, value):
    support = f"def inputs(rng):\n    yield {{'x': {value}}}\n"
    desk.course("generate: inputs\n" + DOUBLE_CASES, support=support)
    assert_refused(desk.submit(DOUBLE, form="text"), A_LINE)


@pytest.mark.parametrize("labels", ["[{'a': x}, {'a': 0}]", "[[{'a': x}], [{}]]", "[0, {'a': x}]"])
def test_relabeling_over_dicts_is_refused_with_a_line(desk, labels):
    code = f"def double(x): return {labels}"
    desk.course("compare: {up_to: relabeling}\n" + DOUBLE_CASES, code)
    assert_refused(desk.submit(code + "[::-1]", form="text"), A_LINE)


@pytest.mark.parametrize(
    "value", ["1/7351", "(7351, 2)", "*a7351", "!t7351 1", "{7351: 1, 7351: 2}", "!!int z7351"]
)
def test_an_error_inside_a_hidden_case_is_not_quoted_to_a_learner(desk, value):
    desk.course(DOUBLE_CASES + f"  - name: kept\n    input:\n      x: {value}\n    hidden: true\n")
    desk.write("repo/double.py", DOUBLE)
    options = "--course", ".", "--format", "gradescope", "--output", "results.json"
    ran = desk.grade("--hand-in", "repo", *options)
    assert_refused(ran, r"double\.yaml:7")
    assert "7351" not in ran.prose + desk.read("results.json")


@pytest.fixture(params=["open('cases/ok.txt')", "Path('cases', 'ok.txt').open()"])
def check_that_reads(request, desk):
    support = f"""
        from pathlib import Path

        def listed(arguments, expected, actual):
            with {request.param} as file:
                return str(actual) in file.read().split()
    """
    desk.course("compare: {check: listed}\n" + DOUBLE_CASES, support=support)
    desk.write("cases/ok.txt", "2 4 6")
    desk.write("exercises/double.py", DOUBLE)


@pytest.mark.usefixtures("check_that_reads")
def test_exports_carry_a_file_that_a_check_reads_or_refuse(desk):
    assert desk.grade("double").code == 0
    if (ran := desk.grade("export", "student", "handout")).code == 0:
        assert desk.grade("../exercises/double.py", cwd="handout").code == 0
    else:
        assert_refused(ran)
    if (ran := desk.grade("export", "gradescope", "bundle.zip")).code == 0:
        with zipfile.ZipFile(desk.path / "bundle.zip") as archive:
            assert any(name.endswith("cases/ok.txt") for name in archive.namelist())
    else:
        assert_refused(ran)


@pytest.mark.usefixtures("check_that_reads")
def test_list_notices_a_change_in_a_file_that_a_check_reads(desk):
    assert "passed" in desk.grade("list").out
    desk.write("cases/ok.txt", "2 4 7")
    assert "must return True" in desk.grade("list").prose


@pytest.mark.parametrize(
    "rounded", ["round(x / 7, 4)", "np.round([x / 7], 3)", "(np.ones(2) * x / 7).round(2)"]
)
def test_check_points_out_a_reference_that_rounds_with_no_decimals(desk, rounded):
    desk.course(reference=f"import numpy as np\ndef double(x): return {rounded}")
    assert "decimals" in desk.grade("check").prose


def test_check_does_not_ask_for_decimals_where_nothing_is_rounded(desk):
    desk.course(reference="def double(x): return x / 4")
    ran = desk.grade("check")
    assert (ran.code, "decimals" in ran.prose) == (0, False)


@pytest.fixture
def small_disk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("disk")
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("mount"):
        pytest.skip("needs root on Linux")
    mount = ["mount", "-t", "tmpfs", "-o", "size=256k,nr_inodes=64", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode != 0:
        pytest.skip("may not mount a tmpfs here")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(folder, free):
    with suppress(OSError), open(folder / "filler", "wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    os.truncate(folder / "filler", (folder / "filler").stat().st_size - free)


NEEDS_ROOM = {
    "reads itself": "import inspect\n" + "# padding\n" * 2000 + DOUBLE,
    "writes a file": """
        def double(x):
            with open("scratch.txt", "w") as file:
                file.write("0" * 20_000 + str(2 * x))
            with open("scratch.txt") as file:
                return int(file.read()[-9:])
    """,
}


@pytest.mark.parametrize("free", [0, 8192], ids=["full", "nearly full"])
@pytest.mark.parametrize("code", NEEDS_ROOM.values(), ids=NEEDS_ROOM)
def test_a_full_temporary_folder_is_never_stored_as_a_grade(desk, small_disk, code, free):
    desk.course()
    write_all(desk, {"one/double.py": code, "two/double.py": code}, "all")
    fill(small_disk, free)
    ran = desk.grade("class", "all", "--out", "out", TMPDIR=small_disk)
    if ran.code != 0:  # it is also right to find room elsewhere, or to need none
        assert_refused(ran)
        assert not list(desk.path.glob("out/learners/*.json"))
    (small_disk / "filler").unlink()
    assert desk.grade("class", "all", "--out", "out").code == 0


def test_list_does_not_remember_a_failure_that_a_full_disk_caused(desk, small_disk):
    desk.course()
    desk.write("exercises/double.py", NEEDS_ROOM["writes a file"])
    fill(small_disk, 8192)
    assert "failed" not in desk.grade("list", TMPDIR=small_disk).out
    assert "passed" in desk.grade("list").out


def test_a_submission_cannot_cause_exit_2_by_raising_the_machines_errors(desk):
    desk.course()
    errors = "OSError(28, 'No space left on device')", "OSError(24, 'Too many')", "SystemExit(2)"
    results = grade_each(desk, {n: f"def double(x): raise {e}" for n, e in enumerate(errors)})
    assert [result["status"] for result in results.values()] == ["failed"] * 3


@pytest.mark.parametrize("version", ["3.9.18", "3.8.18"])
def test_gradescopes_set_up_fails_on_a_python_that_is_too_old_and_says_why(desk, version):
    ask = "import sys; print(sys.version.split()[0], sys.executable)"
    if not (shutil.which("pyenv") and sys.platform == "linux"):
        pytest.skip("needs pyenv on Linux")
    env = environment(PYENV_VERSION=version)
    found = subprocess.run(["pyenv", "exec", "python3", "-c", ask], env=env, capture_output=True)
    actual, _, python = found.stdout.decode().strip().partition(" ")
    if actual != version:
        pytest.skip(f"needs Python {version}")
    desk.course()
    assert desk.grade("export", "gradescope", "bundle.zip").code == 0
    with zipfile.ZipFile(desk.path / "bundle.zip") as archive:
        archive.extractall(desk.path / "source")
    desk.write("source/requirements.txt", "")  # so that nothing is fetched
    # A machine with this one Python, and no way to install another.
    desk.write("bin/apt-get", "#!/bin/sh\nexit 100\n").chmod(0o755)
    (desk.path / "bin" / "python3").symlink_to(python)
    for tool in ("bash", "sh", "env", "dirname", "chmod", "cat", "ls", "rm", "grep", "sort"):
        (desk.path / "bin" / tool).symlink_to(shutil.which(tool))
    env = environment(PATH=desk.path / "bin", PIP_NO_INDEX=1)
    command = [shutil.which("bash"), desk.path / "source" / "setup.sh"]
    setup = subprocess.run(command, env=env, capture_output=True, text=True)
    assert setup.returncode != 0
    assert "3.10" in setup.stdout + setup.stderr


def as_cmd_exe_splits(line):
    """There, only double quotes hold a word together."""
    words = shlex.shlex(line, posix=True)
    words.quotes, words.escape, words.commenters, words.whitespace_split = '"', "", "", True
    return list(words)


@pytest.mark.parametrize(
    ("file", "case"),
    [("double.py", "Two rows"), ("my work/double (1).py", "plain"), ("double.py", "It's x > 1")],
)
def test_the_rerun_line_can_be_pasted_into_sh_and_cmd_exe(desk, file, case):
    desk.course(f'cases: [{{name: "{case}", input: {{x: 3}}}}, {{name: b, input: {{x: 2}}}}]')
    out = desk.submit("def double(x): return x * x", name=file, form="text").out
    line = out.partition("Rerun it:")[2].strip().splitlines()[0]
    words = shlex.split(line)
    assert as_cmd_exe_splits(line) == words
    rerun = desk.grade(*words[1:], "--format", "json").exercise
    assert [each["name"] for each in rerun["cases"]] == [case]
