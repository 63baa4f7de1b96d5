"""Drives the real command."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests" / "samples"
RATIO = "pca_explained_variance_ratio"
GRADE = [sys.executable, "-m", "grader"]
PLAIN_RATIO = (SAMPLES / RATIO / "ok_closed_form.py").read_text()
NUMPY_PCA = (SAMPLES / "pca" / "ok_eigh.py").read_text()

DOUBLE = "def double(x):\n    return 2 * x\n"
DOUBLE_CASES = """\
cases:
  - {name: one, input: {x: 1}}
  - {name: two, input: {x: 2}}
  - {name: three, input: {x: 3}}
"""


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def result(self):
        def refuse(word):
            raise AssertionError(f"{word} is not JSON")

        assert self.out, self.err
        return json.loads(self.out, parse_constant=refuse)

    @property
    def exercise(self):
        assert not self.result["faults"]
        [only] = self.result["exercises"]
        return only

    @property
    def statuses(self):
        return [case["status"] for case in self.exercise["cases"]]

    @property
    def messages(self):
        return [case["message"] for case in self.exercise["cases"]]

    @property
    def prose(self):
        """All the output, with its line wrapping undone."""
        return " ".join(f"{self.out} {self.err}".split())


def environment(**extra):
    unwanted = ("FORCE_COLOR", "NO_COLOR", "GITHUB_", "PYTEST_", "PYTHONDONTWRITEBYTECODE")
    kept = {key: value for key, value in os.environ.items() if not key.startswith(unwanted)}
    return kept | {key: str(value) for key, value in extra.items()}


class Desk:
    """A folder to work in, and a way to start `grade` there."""

    def __init__(self, path, command=GRADE, env=None, user=None):
        self.path, self.command, self.env, self.user = path, command, env or {}, user

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    def read(self, name):
        return (self.path / name).read_text(encoding="utf-8")

    def course(self, cases=DOUBLE_CASES, reference=DOUBLE, name="double", support=None):
        self.write(f"cases/{name}.yaml", cases)
        if reference:
            self.write(f"solutions/{name}.py", reference)
        if support:
            self.write(f"cases/{name}.py", support)

    def start(self, *arguments, cwd=".", **env):
        identity = {}
        if self.user:
            for path in (self.path, *self.path.rglob("*")):
                os.chown(path, self.user, self.user, follow_symlinks=False)
            identity = {"user": self.user, "group": self.user, "extra_groups": []}
        return subprocess.Popen(
            [*self.command, *map(str, arguments)],
            cwd=self.path / cwd,
            env=environment(**self.env | env),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
            **identity,
        )

    def grade(self, *arguments, **options):
        with self.start(*arguments, **options) as process:
            try:
                out, err = process.communicate(timeout=300)
            finally:
                process.kill()
        assert "Traceback (most recent" not in err, err
        return Ran(process.returncode, out, err)

    def submit(self, code, *arguments, name="double.py", form="json", **options):
        self.write(name, code)
        return self.grade(name, "--format", form, *arguments, **options)


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def is_alive(process):
    import psutil  # `pytest --grade` loads this file too, where the test extras may be missing

    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def notebook(*cells):
    listed = [{"cell_type": "code", "source": dedent(cell).splitlines(True)} for cell in cells]
    return json.dumps({"nbformat": 4, "cells": listed}).encode()
