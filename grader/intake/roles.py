"""Tells a learner's answer from its helpers and its tests, which may define the function too."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader.intake.matching import Match, base_name
from grader.intake.own_modules import names_in_imports, plainly_imported
from grader.model.exercise import Heading
from grader.model.program import Module, Source
from grader.syntax import scanning

_MAX_NAMED = 3  # files whose imports are followed


class Roles(NamedTuple):
    """Sets of paths. A *named* file is the exercise's own by its name, or a copy of that."""

    delegating: set[str]  # named, and takes the function from its modules
    # Tests, and the files that import a named answer or are imported by one.
    helpers: set[str]
    bystanders: set[str]  # all that are not named, if a named file has said which one it wants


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
    stems = {base_name(each.path) for each in answers}
    users = {each.path for each in others if stems & names_in_imports([each])}
    tests = {each.path for each in others if _is_a_test(each, heading)}
    return Roles(
        delegating={each.path for each in delegating},
        helpers={each.path for each in others} & imported | users | tests,
        bystanders={each.path for each in others} if delegating else set(),
    )


def _is_a_test(source: Source, heading: Heading) -> bool:
    """By pytest's rule, unless the exercise is itself about a test."""
    stem = base_name(source.path).lower()
    is_named_so = stem.startswith("test_") or stem.endswith("_test")
    return is_named_so and "test" not in f"{heading.name} {heading.file}".lower()


def _delegates(source: Source, heading: Heading, modules: Sequence[Module]) -> bool:
    """Whether it has modules, and imports or assigns a name of the exercise's."""
    assigned = re.findall(rb"(?m)^(\w+) *=", source.code)
    bound = scanning.words_near_imports(source.code).union(map(bytes.decode, assigned))
    if re.search(rb"import +\*|%run", source.code):
        bound.update(name for each in modules for name in scanning.definitions(each.source))
    return bool(modules) and not bound.isdisjoint(heading.functions)
