"""Stubs as notebooks: one for each assignment, with a statement, stub and grading cell a part."""

import ast
import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from grader.authoring.handout import Files
from grader.course.course import Course
from grader.course.fingerprint import grader_files
from grader.course.folder import COLAB_KIT, PACKAGE
from grader.fault import Fault
from grader.model.exercise import Exercise
from grader.model.program import module_name
from grader.practice.examples import examples_of
from grader.report import as_markdown
from grader.run.runner import Runner
from grader.syntax.dependencies import bound, imported_modules

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class Stubs(NamedTuple):
    files: dict[str, str]  # by path, below exercises/
    answered_in: dict[str, str]  # for each exercise, the path of the file in which it is answered


class _Cell(NamedTuple):
    kind: str
    text: str


def notebook_stubs(course: Course, names: list[str], runner: Runner) -> Stubs:
    exercises = {name: course.load(name) for name in names}
    modules = _must_be_modules(list(exercises.values()))
    stubs = Stubs(files={}, answered_in={})
    for key, (title, members) in _assignments(course, names).items():
        parts = [exercises[name] for name in members]
        cells = _Notebook(course, parts, modules, runner).cells(key, title)
        stubs.files[path := f"{key}.ipynb"] = _document(list(cells))
        for each in parts:
            stubs.answered_in.setdefault(each.name, each.file if each.file in modules else path)
            stubs.files.update(each.stubs if each.file in modules else {})
    return stubs


def notebook_handout(course: Course, names: list[str], handout: Files, runner: Runner) -> Files:
    """With a zip of itself and the grader, which is all that Colab needs."""
    replaced = {f"exercises/{path}" for name in names for path in course.load(name).stubs}
    files = {path: content for path, content in handout.items() if path not in replaced}
    stubs = notebook_stubs(course, names, runner).files
    files |= {f"exercises/{path}": text for path, text in stubs.items()}
    with zipfile.ZipFile(kit := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path in (path for path in files if not path.endswith(".ipynb")):
            archive.writestr(path, files[path])
        archive.writestr("exercises/", "")
        for source in grader_files():
            archive.writestr(
                f"grader/{source.relative_to(PACKAGE).as_posix()}", source.read_bytes()
            )
    return files | {COLAB_KIT: kit.getvalue()}


def _assignments(course: Course, names: list[str]) -> dict[str, tuple[str, list[str]]]:
    """An exercise of no assignment goes with the others of its file."""
    groups = {
        key: (each.title, members)
        for key, each in course.syllabus.assignments.items()
        if (members := [name for name in each.exercises if name in names])
    }
    assigned = {name for _, members in groups.values() for name in members}
    for name in (name for name in names if name not in assigned):
        key = module_name(course.headings[name].file).partition(".")[0]
        groups.setdefault(key, (key, []))[1].append(name)
    for key in groups:
        if Path(key).name != key:
            raise Fault(f"The assignment {key!r} cannot name a notebook. Rename it.")
    return groups


def _must_be_modules(exercises: list[Exercise]) -> set[str]:
    """The files that a notebook cannot stand in for: packages, and those imported as a whole."""
    texts = {text for each in exercises for text in each.stubs.values()}
    imports = (node for text in texts for node in ast.parse(text).body)
    whole = {name for n in imports if isinstance(n, ast.Import) for name in imported_modules(n)}
    kept = [e for e in exercises if "/" in e.file or len(e.stubs) > 1 or e.module in whole]
    return {file for each in kept for file in (each.file, *(need.file for need in each.needs))}


class _Notebook:
    def __init__(
        self, course: Course, parts: list[Exercise], modules: set[str], runner: Runner
    ) -> None:
        self.course, self.parts, self.modules, self.runner = course, parts, modules, runner
        self.written: set[str] = set()  # the statements that earlier cells have

    def cells(self, key: str, title: str) -> Iterator[_Cell]:
        names = [each.name for each in self.parts]
        set_up = (Path(__file__).parent / "set_up_cell.txt").read_text()
        yield _Cell("code", f"{set_up}set_up({', '.join(map(json.dumps, names))})")
        yield _Cell(
            "markdown",
            f"# {title}\n\nRun the cell above, fill in each stub, and run the cell below it. "
            f'Stuck? `hint("{names[0]}")`. Hand in this notebook as it is.',
        )
        needs = [name for name in self.course.with_needs(names) if name not in names]
        for need in map(self.course.load, needs):
            if need.file not in self.modules:
                yield _Cell("markdown", f"This builds on `{need.name}`. Paste your answer here.")
                yield _Cell("code", self.stub(need))
        for each in self.parts:
            yield _Cell("markdown", as_markdown.statement(each, examples_of(each, self.runner)))
            if each.file in self.modules:
                yield _Cell("markdown", f"Write it in `exercises/{each.file}`, and save.")
            elif stub := self.stub(each):
                yield _Cell("code", stub)
            else:
                yield _Cell("markdown", "Write it in its cell above, and run that cell again.")
            yield _Cell("code", f"grade({json.dumps(each.name)})")
        if len(names) > 1 and self.course.is_known(key):
            yield _Cell("markdown", "## All together")
            yield _Cell("code", f"grade({json.dumps(key)})")

    def stub(self, exercise: Exercise) -> str:
        """Its own definitions, with what is given above them; the last part takes the rest."""
        headings = self.course.headings.values()
        own = {each.name for each in exercise.definitions}
        in_file = (each for each in headings if each.file == exercise.file)
        others = {name for each in in_file for name in each.functions} - own
        # The modules whose code is in the notebook itself, so that importing them would fail.
        inlined = {module_name(each.file) for each in headings if each.file not in self.modules}
        body = ast.parse(exercise.stub).body
        end = max(position for position, node in enumerate(body) if bound(node) & own) + 1
        is_last = not any(bound(node) & others for node in body[end:])
        lines, pieces = exercise.stub.split("\n"), []
        # Each statement starts where the last one ended, so that it keeps the comments above it.
        starts = [0, *(node.end_lineno or 0 for node in body)]
        for position, node in enumerate(body if is_last else body[:end]):
            text = "\n".join(lines[starts[position] : starts[position + 1]])
            is_inlined = isinstance(node, ast.ImportFrom) and node.module in inlined
            if not (is_inlined or bound(node) & others or text.strip() in self.written):
                self.written.add(text.strip())
                pieces.append(text)
        return "\n".join(pieces).strip()


def _document(cells: list[_Cell]) -> str:
    def entry(number: int, cell: _Cell) -> Mapping[str, object]:
        source = cell.text.splitlines(keepends=True)
        common = {"cell_type": cell.kind, "id": f"cell-{number}", "metadata": {}, "source": source}
        return common | ({"execution_count": None, "outputs": []} if cell.kind == "code" else {})

    document = {
        "cells": [entry(number, cell) for number, cell in enumerate(cells, 1)],
        "metadata": {"kernelspec": _KERNEL, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"
