import importlib
import os
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

import pytest
from harness import GRADE, ROOT, Desk

ORDINARY_USER = 54321
# These wait out time limits, start kernels, import torch, or run the command many times over.
SLOW_FILES = {
    "test_api.py",
    "test_assignments.py",
    "test_authoring.py",
    "test_cache.py",
    "test_case_order.py",
    "test_class.py",
    "test_class_layouts.py",
    "test_class_marks.py",
    "test_class_page.py",
    "test_class_upload.py",
    "test_confinement.py",
    "test_course.py",
    "test_diagnosis.py",
    "test_examples.py",
    "test_faults.py",
    "test_installed.py",
    "test_leftovers.py",
    "test_libraries.py",
    "test_like_ipython.py",
    "test_limits.py",
    "test_next_steps.py",
    "test_oracles_gradients.py",
    "test_oracles_networks.py",
    "test_ordinary_input.py",
    "test_other_files.py",
    "test_practice_loop.py",
    "test_repair.py",
    "test_samples.py",
    "test_spread_out.py",
    "test_typed_inputs.py",
    "test_which_file.py",
}


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.name in SLOW_FILES:
            item.add_marker("slow")


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.fixture(scope="session")
def public():
    """A folder that any user can enter, which pytest's own is not."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


@pytest.fixture(scope="session")
def public_python(public):
    """A copy of Python and the grader, since root's own may be out of an ordinary user's reach."""
    home, packages = public / "python", public / "packages"
    stdlib = Path(sysconfig.get_path("stdlib"))
    unneeded = shutil.ignore_patterns("*-packages", "test", "config-*", "*.opt-?.pyc")
    shutil.copytree(stdlib, home / stdlib.relative_to(sys.base_prefix), ignore=unneeded)
    shutil.copy(sys.executable, home / "python")
    for library in stdlib.parent.glob("libpython*.so*"):
        shutil.copy(library, home)
    for name in ("grader", "numpy", "yaml", "rich", "jinja2", "markupsafe"):
        source = Path(importlib.import_module(name).__file__).parent
        for folder in filter(Path.exists, (source, source.with_suffix(".libs"))):
            shutil.copytree(folder, packages / folder.name, ignore=unneeded)
    env = {"PYTHONHOME": home, "PYTHONPATH": packages, "LD_LIBRARY_PATH": home}
    return str(home / "python"), env


@pytest.fixture(scope="session")
def desk_in(request, public):
    """Makes a desk whose `grade` runs in one of the ways that the docs describe."""
    wrapper = shutil.copy(ROOT / "tests" / "without_landlock.py", public)

    def make(mode):
        path = Path(tempfile.mkdtemp(dir=public))
        path.chmod(0o755)
        if mode == "spawn":
            return Desk(path, env={"EIGENGRADE_START": "spawn"})
        if sys.platform != "linux" or (mode.startswith("root") and os.geteuid() != 0):
            pytest.skip("needs Linux, and root for the modes that test root")
        command, env, user = GRADE, {}, None
        if mode.startswith("user") and os.geteuid() == 0:
            python, env = request.getfixturevalue("public_python")
            command, user = [python, *GRADE[1:]], ORDINARY_USER
        if mode.endswith("without Landlock"):
            command = [command[0], wrapper, *command]
        return Desk(path, command, env, user)

    return make
