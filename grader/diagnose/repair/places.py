"""Turns repairs into suspects. Of the worker's words, only a position and a family are shown."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.model.exercise import Exercise
from grader.model.outcome import Frame
from grader.model.program import Program
from grader.model.result import Suspect
from grader.run.bench import Listed
from grader.syntax.edits.families import FAMILIES

MAX_PLACES = 2
_MAX_TEXT = 200
Repair = tuple[Listed, ...]  # edits that are made together


class Place(NamedTuple):
    module: int  # its position in the program. The graded file is 0
    cell: int
    line: int


def place_of(edit: Listed) -> Place:
    return Place(module=edit.module, cell=edit.cell, line=edit.line)


def linked_places(edit: Listed) -> set[Place]:
    return {place_of(edit)._replace(line=line) for line in edit.links if line != edit.line}


class Places:
    """The lines that the learner wrote, from the grader's own copy of each file."""

    def __init__(self, program: Program, exercise: Exercise) -> None:
        self.modules = program.modules
        self.lines: dict[tuple[int, int], list[bytes]] = {}  # by module and cell
        for position, (_, source, _) in enumerate(program.modules):
            if position and source.code == exercise.stubs.get(source.path, "").encode():
                continue  # the course supplied it
            cells = [(n, text.encode(errors="replace")) for n, text in source.cells or ()]
            for number, code in cells or [(0, source.code)]:
                self.lines[position, number] = code.splitlines()

    def text_at(self, edit: Listed) -> str:
        """Empty if there is no such line."""
        lines = self.lines.get((edit.module, edit.cell), [])
        line = lines[edit.line - 1] if 0 < edit.line <= len(lines) else b""
        return line.decode("utf-8-sig", "replace").strip()[:_MAX_TEXT]

    def suspects(self, repairs: Sequence[Repair]) -> tuple[Suspect, ...]:
        suspects: dict[Place, Suspect] = {}
        for repair in repairs:
            for edit in repair:
                is_joint = len(repair) > 1 or edit.is_repeated
                suspects.setdefault(place_of(edit), self.suspect(edit, is_joint))
        return tuple(suspects.values())[:MAX_PLACES]

    def suspect(self, edit: Listed, is_joint: bool) -> Suspect:
        module = self.modules[edit.module]
        suffix = ".ipynb" if module.source.cells else ".py"
        stem = module.name.replace(".", "/") + ("/__init__" if module.is_package else "")
        file = stem + suffix if edit.module else ""
        frame = Frame(cell=edit.cell, line=edit.line, text=self.text_at(edit), file=file)
        question = FAMILIES[edit.family].question
        return Suspect(path=module.source.path, frame=frame, question=question, is_joint=is_joint)
