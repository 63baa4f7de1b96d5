"""Ranks one learner's files for each exercise. Every command chooses by this one rule.

docs/learning.md lists its steps, which `_ranked` takes in order. Passing over untouched stubs and
settling ties take a run, so grading/choosing.py does those.
"""

import os
import posixpath
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from grader.course.course import Course
from grader.course.modules import Lookup
from grader.course.workspace import is_untouched
from grader.fault import Fault
from grader.intake.hand_in import Version, Work, clipped
from grader.intake.matching import Match, Matcher, split_copy_number
from grader.intake.own_modules import namesakes_beside, own_modules
from grader.intake.roles import Roles, roles_among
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
    import_notes: Sequence[str] = ()  # those of the notes that bear on the graded files

    def candidates(self, name: str) -> list[Submission]:
        """All the files that may answer an exercise, the best first."""
        return [each for tier in self.rankings.get(name, ()) for each in tier]


def place(
    work: Work,
    matcher: Matcher,
    names: Sequence[str],
    look_up: Lookup | None = None,
    top: str | None = None,
) -> Placement:
    """By default, a file's modules are sought among the work itself. `top` is for own_modules."""
    course = matcher.course
    look_up = look_up or _among(work.sources)
    matches = [(source, matcher.match(source)) for source in work.sources]
    strays = [source for source, match in matches if not (match.answers or match.defined)]
    # Exercises that share a file share its modules.
    find_modules = cache(partial(own_modules, look_up=look_up, course=course, top=top))
    rankings = {}
    for name in course.with_needs(names):
        heading = course.headings[name]
        files = [pair for pair in matches if name in pair[1].answers or name in pair[1].defined]
        modules_of = partial(find_modules, file=heading.file)
        roles = roles_among(heading, files, modules_of)
        tiers = _ranked(name, files, _versions(name, files, work, course), roles)
        if not tiers and len(names) == len(strays) == 1 and _could_be(strays[0], heading.functions):
            tiers = [strays]
        rankings[name] = [[Submission(each, modules_of(each)) for each in tier] for tier in tiers]
    unused = _unused(matches, rankings)
    own = [pair for pair in unused if not _is_as_given(*pair, work, course)]
    shadowed = notes_on_shadowed(rankings, look_up)
    notes = clipped([*shadowed, *work.notes, *_left_out(own, names)])
    return Placement(names=names, rankings=rankings, notes=notes, import_notes=shadowed)


def notes_on_shadowed(rankings: Mapping[str, Ranking], look_up: Lookup) -> list[str]:
    notes = (
        f"{module.source.path} was not imported, since {module.name} is also a module of the "
        "standard library. If you need it, rename it."
        for each in _submissions(rankings)
        for module in namesakes_beside(each.source, each.modules, look_up)
        if all(module.source.path != own.source.path for own in each.modules)
    )
    return list(dict.fromkeys(notes))


def _submissions(rankings: Mapping[str, Ranking]) -> list[Submission]:
    return [each for ranking in rankings.values() for tier in ranking for each in tier]


def _versions(
    name: str, files: list[tuple[Source, Match]], work: Work, course: Course
) -> dict[str, Version]:
    """Of the files that answer this exercise, since no other replaces an earlier answer."""
    return {
        source.path: work.versions[source.path]
        for source, match in files
        if source.path in work.versions
        and name in match.defined
        and not is_untouched(source.code, course.load(name).stub)
    }


def _ranked(
    name: str, files: list[tuple[Source, Match]], versions: Mapping[str, Version], roles: Roles
) -> list[list[Source]]:
    tries = set(versions.values())
    copies: dict[tuple[str, str], set[int]] = {}
    for source, _ in files:
        copies.setdefault(_original(source), set()).add(split_copy_number(source.path)[1])

    def rank(pair: tuple[Source, Match]) -> tuple[int, ...]:
        source, match = pair
        folders = source.path.replace(os.sep, "/").split("/")[:-1]
        number = split_copy_number(source.path)[1]
        own = versions.get(source.path)
        later_tries = sum(other.work == own.work and other > own for other in tries) if own else 0
        later_copies = sum(other > number for other in copies[_original(source)])
        return (  # the lower, the better
            name not in match.defined and source.path not in roles.delegating,
            source.path in roles.helpers,
            -source.upload,
            later_tries,
            "exercises" not in folders,
            name not in match.mentioned and match.defined != [name],
            len(folders),
            later_copies,
            source.path in roles.bystanders,
        )

    # Only a few of those that tie are tried, and the first wins on an equal score.
    by_name = sorted(files, key=lambda f: (name not in f[1].named, name not in f[1].mentioned))
    best = sorted(by_name, key=rank)[:MAX_CANDIDATES]
    return [[source for source, _ in tier] for _, tier in groupby(best, rank)]


def _original(source: Source) -> tuple[str, str]:
    """What a file is a copy of. A notebook is no copy of a script."""
    name = split_copy_number(source.path)[0].lower() + os.path.splitext(source.path)[1].lower()
    return os.path.dirname(source.path), name


def _could_be(stray: Source, functions: Sequence[str]) -> bool:
    """For the only file there is: it is graded unless it is plainly about something else."""
    words = scanning.words_near_imports(stray.code)
    return not scanning.definitions(stray) or not words.isdisjoint(functions)


def _is_as_given(source: Source, match: Match, work: Work, course: Course) -> bool:
    """A given module or an untouched stub, in a copy of the course."""
    if source.path not in work.given:
        return False
    with suppress(Fault):  # a broken exercise must stop no other
        return all(is_untouched(source.code, course.load(name).stub) for name in match.answers)
    return False


def _unused(
    matches: list[tuple[Source, Match]], rankings: Mapping[str, Ranking]
) -> list[tuple[Source, Match]]:
    submissions = _submissions(rankings)
    used = {each.source.path for each in submissions}
    used |= {module.source.path for each in submissions for module in each.modules}
    return [(source, match) for source, match in matches if source.path not in used]


def _left_out(unused: list[tuple[Source, Match]], names: Sequence[str]) -> list[str]:
    notes, unasked = [], []
    for source, match in unused:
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
        if path.endswith(".ipynb"):
            notebooks = [each for each in sources if each.path.replace(os.sep, "/") == path]
            return {"": notebooks[0]} if notebooks else {}
        prefix = f"{path}/" if path else ""
        found = {
            f"/{stem.removeprefix(prefix)}.py": source
            for stem, source in by_stem.items()
            if stem.startswith(prefix)
        }
        return found | {".py": by_stem[path]} if path in by_stem else found

    return look_up
