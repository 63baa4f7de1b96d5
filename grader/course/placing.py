"""Which exercise a file answers, and which of several files counts."""

import os
import re
from collections.abc import Collection, Iterable, Mapping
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
    definitions = submission.definitions()
    defined = [name for name in functions if functions[name] in definitions]
    if named and (named in defined or functions[named] in submission.other_names()):
        # A notebook or a `pca_homework.py` may hold more than its name says.
        alone = submission.cells is None and is_copy_of(submission.path, named)
        shared = [name for name in defined if functions[name] != functions[named]]
        return [named] if alone else [named, *shared]
    if named and is_copy_of(submission.path, named) and len(defined) != 1:
        return [named]
    return defined or ([named] if named else _nearly_defined(submission, functions))


def _nearly_defined(submission: Submission, functions: Mapping[str, str]) -> list[str]:
    """The exercises whose function is misspelt here, or is bound in some unusual way."""
    from difflib import get_close_matches

    others = submission.other_names()
    spelt = sorted({name.lower() for name in submission.definitions()})[:200]
    return [name for name in functions if functions[name] in others] or [
        name for name in functions if get_close_matches(functions[name].lower(), spelt, 1, 0.8)
    ]


def is_copy_of(path: str, name: str) -> bool:
    return re.fullmatch(rf"{re.escape(_words(name))}(_\d+)*", _words(_stem(path))) is not None


def place(
    submissions: Iterable[Submission], functions: Mapping[str, str], wanted: Collection[str] = ()
) -> Placement:
    """Sort one learner's files by exercise. Among equals, the one given first is preferred."""
    matched = [(file, exercises_for(file, functions)) for file in submissions]
    # An exercise that is due and has no file of its own may be answered inside another's.
    unanswered = set(wanted).difference(*(names for _, names in matched))
    wanted = wanted or functions
    candidates: dict[str, list[Submission]] = {}
    strays, notes = [], []
    for submission, names in matched:
        spare = submission.definitions() - {functions[n] for n in names} if unanswered else set()
        names += [name for name in sorted(unanswered) if functions[name] in spare]
        for name in names:
            if name in wanted:
                candidates.setdefault(name, []).append(submission)
        if not names:
            strays.append(submission)
        elif not any(name in wanted for name in names):
            notes.append(f"{submission.path} was not graded: {names[0]} was not asked for.")
    if len(wanted) == 1 and len(strays) == 1 and not candidates:  # there is nothing else it can be
        candidates[next(iter(wanted))] = [strays.pop()]
    for stray in strays:
        reason = stray.problem or "Neither its name nor its functions match an exercise."
        notes.append(f"{stray.path} was not graded. {reason}")
    for name, files in candidates.items():
        files.sort(
            key=lambda file: (
                not file.defines(functions[name]),
                os.path.basename(os.path.dirname(file.path)) != "exercises",
                not is_copy_of(file.path, name),
                -_copy_number(file.path),
            )
        )
    return Placement(candidates, notes)


def _copy_number(path: str) -> int:
    """Canvas and browsers number each new copy, so the highest is the latest."""
    number = re.search(r"(?:-| \()(\d{1,3})\)?$", _stem(path))
    return int(number[1]) if number else 0
