"""Tells a learner's answer from its helpers and its tests, which may define the function too."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader.intake.matching import Match
from grader.intake.own_modules import imported_names, plainly_imported
from grader.model.exercise import Heading
from grader.model.program import Module, Source
from grader.syntax import scanning

_MAX_NAMED = 3  # files whose imports are followed


class Roles(NamedTuple):
    """Sets of paths. A *named* file is the exercise's own by its name, or a copy of that."""

    delegating: set[str]  # named, and takes the function from its modules
    helpers: set[str]  # imported by a named file that defines the function or delegates it
    # Those that import the named file, as a test does. If that file delegates, all that are not
    # named, since it has said which one it wants.
    bystanders: set[str]


def roles_among(
    heading: Heading,
    files: Sequence[tuple[Source, Match]],
    modules_of: Callable[[Source], Sequence[Module]],
) -> Roles:
    named = [(source, match) for source, match in files if heading.name in match.named]
    others = [source for source, match in files if heading.name not in match.named]
    if not others:
        return Roles(delegating=set(), helpers=set(), bystanders=set())
    defining = [source for source, match in named if heading.name in match.defined]
    # Beside hw1.py, hw1.ipynb may import the answer only to try it out.
    tried = [] if defining else [source for source, _ in named[:_MAX_NAMED]]
    delegating = [each for each in tried if _delegates(each, heading, modules_of(each))]
    answers = [*defining[:_MAX_NAMED], *delegating]
    imported = {
        module.source.path
        for each in answers
        for module in plainly_imported(each, modules_of(each))
    }
    bystanders = others
    if not delegating:
        bystanders = [each for each in others if _top_name(heading) in imported_names(each)]
    return Roles(
        delegating={each.path for each in delegating},
        helpers={each.path for each in others} & imported,
        bystanders={each.path for each in bystanders} if answers else set(),
    )


def _top_name(heading: Heading) -> str:
    return heading.file.removesuffix(".py").partition("/")[0]


def _delegates(source: Source, heading: Heading, modules: Sequence[Module]) -> bool:
    """Whether it has modules, and imports or assigns a name of the exercise's."""
    assigned = re.findall(rb"(?m)^(\w+) *=", source.code)
    bound = scanning.words_near_imports(source.code).union(map(bytes.decode, assigned))
    if re.search(rb"import +\*|%run", source.code):
        bound.update(name for each in modules for name in scanning.definitions(each.source))
    return bool(modules) and not bound.isdisjoint(heading.functions)
