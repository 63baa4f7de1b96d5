"""Ranks one learner's files for each exercise. Every command chooses by this one rule.

A file comes first if it defines the function; then if it is the later upload; is in exercises/;
is named for the exercise or answers only it; is shallower; is the later copy in the same folder.
Passing over untouched stubs and settling ties take a run, so grading/choosing.py does those.
"""

import os
import posixpath
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from grader.course.modules import Lookup, modules_beside
from grader.intake.hand_in import Work, clipped
from grader.intake.matching import Match, Matcher, split_copy_number
from grader.model.program import Module, Source
from grader.syntax import scanning

MAX_CANDIDATES = 20  # for one exercise
_FEW_FILES = 5  # that each get a note of their own


class Submission(NamedTuple):
    source: Source
    modules: tuple[Module, ...] = ()  # the learner's own, which it may import


Ranking = list[list[Submission]]  # the best first; those in one inner list tie


class Placement(NamedTuple):
    names: Sequence[str]  # the exercises to grade
    rankings: Mapping[str, Ranking]  # for those, and for those that they need
    notes: Sequence[str] = ()


def place(
    work: Work, matcher: Matcher, names: Sequence[str], look_up: Lookup | None = None
) -> Placement:
    """By default, a file's modules are sought among the work itself."""
    course = matcher.course
    look_up = look_up or _among(work.sources)
    matches = [(source, matcher.match(source)) for source in work.sources]
    strays = [source for source, match in matches if not (match.answers or match.defined)]
    rankings = {}
    for name in course.with_needs(names):
        heading = course.headings[name]
        files = [pair for pair in matches if name in pair[1].answers or name in pair[1].defined]
        tiers = _ranked(name, files)
        if not tiers and len(names) == len(strays) == 1 and _could_be(strays[0], heading.functions):
            tiers = [strays]
        rankings[name] = [
            [Submission(each, tuple(modules_beside(each, heading.file, look_up))) for each in tier]
            for tier in tiers
        ]
    return Placement(names, rankings, clipped([*work.notes, *_left_out(matches, rankings, names)]))


def _ranked(name: str, files: list[tuple[Source, Match]]) -> list[list[Source]]:
    copies: dict[tuple[str, str], set[int]] = {}
    for source, _ in files:
        copies.setdefault(_original(source), set()).add(split_copy_number(source.path)[1])

    def rank(pair: tuple[Source, Match]) -> tuple[bool, int, bool, bool, int, int]:
        source, match = pair
        folders = source.path.replace(os.sep, "/").split("/")[:-1]
        number = split_copy_number(source.path)[1]
        return (
            name not in match.defined,
            -source.upload,
            "exercises" not in folders,
            name not in match.named and match.defined != [name],
            len(folders),
            sum(other > number for other in copies[_original(source)]),
        )

    best = sorted(files, key=rank)[:MAX_CANDIDATES]
    return [[source for source, _ in tier] for _, tier in groupby(best, rank)]


def _original(source: Source) -> tuple[str, str]:
    """What a file is a copy of. A notebook is no copy of a script."""
    name = split_copy_number(source.path)[0].lower() + os.path.splitext(source.path)[1].lower()
    return os.path.dirname(source.path), name


def _could_be(stray: Source, functions: Sequence[str]) -> bool:
    """For the only file there is: it is graded unless it is plainly about something else."""
    words = scanning.words_near_imports(stray.code)
    return not scanning.definitions(stray) or not words.isdisjoint(functions)


def _left_out(
    matches: list[tuple[Source, Match]], rankings: Mapping[str, Ranking], names: Sequence[str]
) -> list[str]:
    submissions = [each for ranking in rankings.values() for tier in ranking for each in tier]
    used = {each.source.path for each in submissions}
    used |= {module.source.path for each in submissions for module in each.modules}
    notes, unasked = [], []
    for source, match in matches:
        if source.path in used:
            continue
        if not match.answers:
            reason = source.problem or "Neither its name nor its functions match an exercise."
            notes.append(f"{source.path} was not graded. {reason}")
        elif set(match.answers).isdisjoint(names):
            unasked.append(f"{source.path} was not graded: {match.answers[0]} was not asked for.")
        else:
            notes.append(f"{source.path} was not graded: other files ranked higher.")
    if len(unasked) > _FEW_FILES:
        unasked = [f"{len(unasked):,} files were not graded: their exercises were not asked for."]
    return [*notes, *unasked]


def _among(sources: Sequence[Source]) -> Lookup:
    """`helpers-1.py` counts as `helpers.py`, since a platform may have renamed it."""
    scripts = [source for source in sources if source.path.endswith(".py")]
    by_stem: dict[str, Source] = {}
    for source in sorted(scripts, key=lambda each: (each.upload, split_copy_number(each.path)[1])):
        stem = source.path.replace(os.sep, "/").removesuffix(".py")
        if not posixpath.basename(stem).isidentifier():
            stem = posixpath.join(posixpath.dirname(stem), split_copy_number(source.path)[0])
        by_stem[stem] = source

    def look_up(path: str) -> dict[str, Source]:
        prefix = f"{path}/" if path else ""
        found = {
            f"/{stem.removeprefix(prefix)}.py": source
            for stem, source in by_stem.items()
            if stem.startswith(prefix)
        }
        return found | {".py": by_stem[path]} if path in by_stem else found

    return look_up
