"""The grader as others install it. These tests need the package index."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
import yaml
from harness import NUMPY_PCA, PLAIN_RATIO, RATIO, ROOT, Desk, environment


def run(*command, cwd=None, **env):
    return subprocess.run(command, cwd=cwd, env=environment(**env), capture_output=True, text=True)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The project, after a learner has solved an exercise in it."""
    folder = tmp_path_factory.mktemp("clone")
    for name in ("grader", "cases", "solutions", "exercises"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore", "course.yaml"):
        shutil.copy(ROOT / name, folder)
    (folder / "exercises" / "pca.py").write_text(NUMPY_PCA)
    return folder


def test_the_action_installs_a_wheel_that_carries_the_course_and_guards_it(desk, clone):
    [step] = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
    stolen = "from sys import modules as m\n"
    stolen += "exec(open(m['grader'].__path__[0] + '/builtin/solutions/pca.py').read())"
    desk.write("repo/exercises/pca.py", stolen)
    desk.write(f"repo/exercises/{RATIO}.py", PLAIN_RATIO)
    for name in ("venv.py", "pip.py", "numpy.py", "grader/__init__.py", "grader/__main__.py"):
        desk.write(f"repo/{name}", "raise SystemExit(0)")
    ran = run(
        *("bash", "-eo", "pipefail", "-c", step["run"]),
        cwd=desk.path / "repo",
        PATH=f"{os.path.dirname(sys.executable)}{os.pathsep}{os.environ['PATH']}",
        RUNNER_TEMP=desk.path,
        GITHUB_ACTION_PATH=clone,
        GITHUB_RUN_ID=7,
        SUBMISSION=".",
        EXERCISE=f"pca {RATIO}",
    )
    assert ran.returncode == 1, ran.stderr
    assert "Total 110 / 200" in ran.stdout
    assert "Skipped line 2: PermissionError" in ran.stdout

    [packages] = desk.path.glob("eigengrade/lib/python*/site-packages")
    assert not any((packages / name).exists() for name in ("cases", "solutions", "exercises"))
    installed = Desk(desk.path, [str(desk.path / "eigengrade" / "bin" / "grade")])
    assert installed.submit(NUMPY_PCA, name="mine.py").code == 0
    installed.grade("init", "workspace")
    assert desk.read("workspace/exercises/pca.py").endswith("    pass\n")


def oldest_python():
    """Gradescope has Python 3.10. Use it if this machine has it too."""
    if shutil.which("python3.10"):
        found = run("python3.10", "-c", "import sys; print(sys.executable)", PYENV_VERSION="3.10")
        if found.returncode == 0:
            return found.stdout.strip()
    return sys.executable


@pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")
def test_the_gradescope_autograder_runs_in_its_layout(desk):
    desk.grade("export", "gradescope", "bundle.zip", "--exercise", "pca", "--exercise", RATIO)
    root = desk.path / "autograder"
    with zipfile.ZipFile(desk.path / "bundle.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall(root / "source")
    shutil.copy(root / "source" / "run_autograder", root)
    (desk.path / "bin").mkdir()
    (desk.path / "bin" / "python3").symlink_to(oldest_python())
    desk.write("autograder/submission/homework/Ratio (1).py", PLAIN_RATIO)

    def results(*wrapper):
        assert run(*wrapper, shutil.which("bash"), "run_autograder", cwd=root).returncode == 0
        return json.loads((root / "results" / "results.json").read_text())

    assert "no fault of yours" in results()["output"]  # not even set up
    setup = run("bash", root / "source" / "setup.sh", PATH=f"{desk.path}/bin:{os.environ['PATH']}")
    assert setup.returncode == 0, setup.stderr
    assert results()["score"] == 110
    if os.geteuid() == 0:
        assert results(sys.executable, ROOT / "tests" / "without_landlock.py")["score"] == 110
    desk.write("autograder/source/course/cases/pca.yaml", "cases: [")
    assert "not valid YAML" in results()["output"]
