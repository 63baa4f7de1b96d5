"""Which exercise a file answers, and which of several files counts."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from grader.course.submission import Submission


class Placement(NamedTuple):
    candidates: dict[str, list[Submission]]  # for each exercise, the likeliest file first
    notes: list[str]


def _words(text: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", text.lower()))


def _stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def named_for(path: str, names: Iterable[str]) -> str | None:
    """The exercise whose name is in the file's: `PCA (1).py`, `pca-1.py` and `Copy of pca.py`."""
    words = f"_{_words(_stem(path))}_"
    found = [name for name in names if f"_{_words(name)}_" in words]
    return max(found, key=lambda name: (name == _stem(path), len(name)), default=None)


def exercises_for(submission: Submission, functions: Mapping[str, str]) -> list[str]:
    """The exercises that a file answers, given each exercise's function."""
    named = named_for(submission.path, functions)
    for flags in (0, re.IGNORECASE):
        defined = [name for name in functions if submission.defines(functions[name], flags)]
        if named in defined:
            # A notebook or a `pca_homework.py` may hold more than its name says.
            alone = submission.cells is None and _is_copy_of(submission.path, named)
            shared = [name for name in defined if functions[name] != functions[named]]
            return [named] if alone else [named, *shared]
        if named and _is_copy_of(submission.path, named) and (flags or len(defined) > 1):
            return [named]
        if defined:
            return defined
    return [named] if named else []


def _is_copy_of(path: str, name: str) -> bool:
    return re.fullmatch(rf"{re.escape(_words(name))}(_\d+)*", _words(_stem(path))) is not None


def place(submissions: Iterable[Submission], functions: Mapping[str, str]) -> Placement:
    """Sort one learner's files by exercise. Among equals, the one given first is preferred."""
    candidates: dict[str, list[Submission]] = {}
    notes = []
    for submission in submissions:
        names = exercises_for(submission, functions)
        for name in names:
            candidates.setdefault(name, []).append(submission)
        if not names:
            reason = submission.problem or "Neither its name nor its functions match an exercise."
            notes.append(f"{submission.path} was not graded. {reason}")
    for name, files in candidates.items():
        files.sort(
            key=lambda file: (
                not file.defines(functions[name]),
                os.path.basename(os.path.dirname(file.path)) != "exercises",
                not _is_copy_of(file.path, name),
            )
        )
    return Placement(candidates, notes)
