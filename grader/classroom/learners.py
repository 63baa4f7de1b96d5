"""One class, from one download or several."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.classroom.entry import Entry, leads_out
from grader.classroom.layouts.split import Key, Owner, Split
from grader.classroom.matching import Directory, Enrolment
from grader.fault import Fault

PLAIN_LAYOUTS = "folders", "files", "sections"
_MAX_SLUG = 50  # characters, of up to four bytes each, and a file name has room for 255 bytes


class Learner(NamedTuple):
    name: str
    id: str
    alias: str  # an email address or student number, where the download has one
    layout: str  # of the download that the id is from
    slug: str  # names their files in the output
    files: list[Entry]  # the latest upload first, with paths as the learner had them

    @property
    def has_files(self) -> bool:
        return any(file.path and not file.path.endswith("/") for file in self.files)


class Cohort(NamedTuple):
    learners: list[Learner]
    layouts: list[str]
    unplaced: list[str]  # a sentence on each file that belongs to nobody
    warnings: list[str]
    enrolment: Enrolment


class _Work(NamedTuple):
    """One learner's part of one download."""

    position: int  # of the download, on the command line
    layout: str
    owner: Owner
    files: list[Entry]


def join(splits: Sequence[Split], enrolment: Enrolment) -> Cohort:
    people: dict[Key, list[_Work]] = {}
    warnings = [warning for split in splits for warning in split.warnings]
    # Platforms first, so that a folder named for a learner finds them wherever it was given.
    ordered = sorted(enumerate(splits), key=lambda pair: pair[1].layout in PLAIN_LAYOUTS)
    for position, split in ordered:
        is_plain = split.layout in PLAIN_LAYOUTS
        known = _directory(people) if is_plain else None
        for key, owner in split.owners.items():
            key = ("plain" if is_plain else split.layout, *key)
            if known and key not in people:
                key = _on_the_platform(owner, known, people, enrolment, warnings) or key
            work = _Work(position, split.layout, owner, split.files[owner.key])
            people.setdefault(key, []).append(work)
    unplaced = [_stray_note(entry) for split in splits for entry in split.strays]
    layouts = list(dict.fromkeys(split.layout for split in splits))
    learners = list(_learners(people))
    warnings += [*_on_shared_ids(learners), *_on_possible_groups(people)]
    return Cohort(
        learners=learners,
        layouts=layouts,
        unplaced=unplaced,
        warnings=warnings,
        enrolment=enrolment,
    )


def _on_shared_ids(learners: list[Learner]) -> Iterator[str]:
    names: dict[tuple[str, str], list[str]] = {}
    for learner in learners:
        names.setdefault((learner.layout, learner.id), []).append(learner.name)
    for (_, id_), sharing in names.items():
        if id_ and len(sharing) > 1:
            yield f"These learners all have the id {id_}, and a row each: {'; '.join(sharing)}."


def _directory(people: dict[Key, list[_Work]]) -> Directory[Key] | None:
    owners = {key: works[0].owner for key, works in people.items() if key[0] != "plain"}
    directory = Directory[Key]()
    for key, owner in owners.items():
        directory.add(key, ids=[owner.id, owner.alias], names=[owner.name])
    return directory if owners else None


def _on_the_platform(
    owner: Owner,
    known: Directory[Key],
    people: dict[Key, list[_Work]],
    enrolment: Enrolment,
    warnings: list[str],
) -> Key | None:
    by_id = known.with_id(owner.name)
    matches = by_id or known.named(owner.name)
    if len(matches) > 1:
        raise Fault(f"{owner.name} could be {len(matches)} learners. Name it for the learner's id.")
    if not matches:
        warnings.append(f"{owner.name} matches no name or id on the platform, and has a new row.")
        return None
    found = people[matches[0]][0].owner
    if not by_id and enrolment.may_mean_another(owner.name, found.name):
        raise Fault(f"{owner.name} fits several names in the roster. Name it for the learner's id.")
    if not by_id and owner.name != found.name:
        warnings.append(f"{owner.name} was taken for {found.name} {found.id}, by name.")
    return matches[0]


def _on_possible_groups(people: dict[Key, list[_Work]]) -> Iterator[str]:
    """Canvas files a group's work under the id of whichever member handed it in."""
    by_name: dict[str, list[list[_Work]]] = {}
    for works in people.values():
        if works[0].layout == "canvas" and works[0].owner.name != "anon":
            by_name.setdefault(works[0].owner.name, []).append(works)
    for name, namesakes in by_name.items():
        downloads = [work.position for works in namesakes for work in works]
        if len(namesakes) > 1 and len(set(downloads)) == len(downloads):
            ids = " and ".join(works[0].owner.id for works in namesakes)
            yield (
                f"{name} has the ids {ids} in different downloads, and a mark for each. "
                "If it is one group, give both the later mark in adjustments.csv."
            )


def _stray_note(entry: Entry) -> str:
    fate = "leads out of the download" if leads_out(entry.path) else "belongs to no learner"
    return f"{entry.path[:200]} {fate}."


def _learners(people: dict[Key, list[_Work]]) -> Iterator[Learner]:
    def order(key: Key) -> tuple[object, ...]:
        owner = people[key][0].owner
        return owner.name.casefold(), owner, key

    slugs = {key: _plain_slug(works[0].owner) for key, works in people.items()}
    uses = Counter(slug.casefold() for slug in slugs.values())
    for key in sorted(people, key=order):
        first = people[key][0]
        owner = first.owner
        # No namesake keeps the plain one, or an adjustment could pass to another on a later run.
        if not (slug := slugs[key]) or uses[slug.casefold()] > 1:
            slug += f"_{hashlib.sha256(ascii(key).encode()).hexdigest()[:8]}"
        yield Learner(
            name=owner.name,
            id=owner.id,
            alias=owner.alias,
            layout=first.layout,
            slug=slug,
            files=_latest_first(people[key]),
        )


def _plain_slug(owner: Owner) -> str:
    return re.sub(r"[^\w-]+", "_", f"{owner.name} {owner.id}").strip("_-")[:_MAX_SLUG]


def _latest_first(works: list[_Work]) -> list[Entry]:
    """Numbers the uploads from 0: by the platform's own order, or else by the download's place."""
    one_platform = len({work.layout for work in works}) == 1
    dated: dict[tuple[int, int], list[Entry]] = {}
    for work in works:
        for file in work.files:
            if one_platform and file.upload:  # the same upload, in whichever download it came
                when = 0, file.upload
            else:
                when = work.position, file.upload
            dated.setdefault(when, []).append(file)
    numbered = [
        file._replace(upload=number)
        for number, when in enumerate(sorted(dated))
        for file in dated[when]
    ]
    return sorted(
        numbered,
        key=lambda file: (-file.upload, file.path, -file.version.number if file.version else 0),
    )
