"""Which rows of the platform's roster are which learner's. Where in doubt, none are."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from grader.classroom.learners import Learner
from grader.classroom.matching import Directory, squash
from grader.classroom.roster import Person, Roster, participant_word
from grader.fault import Fault


class Pairing(NamedTuple):
    pairs: list[tuple[Person, str]]  # with the learner's slug
    by_name: int  # how many of those had no id in common
    absent: list[Person]  # they handed in nothing
    problems: list[str]


class _Match(NamedTuple):
    rows: list[int]  # positions in the roster's people
    how: Literal["id", "name", "group", "id alone"]  # "id alone" where the names disagree


def pair(roster: Roster, learners: Sequence[Learner]) -> Pairing:
    finder = _Finder(roster, learners)
    found = [(learner, finder.find(learner)) for learner in learners]
    if not any(match.rows for _, match in found):
        raise Fault(f"Nobody in {roster.sheet.path} is in the download. Is it this assignment's?")
    found, problems = _without_members_who_have_own_work(roster, found)
    by_id = {row for _, match in found if match.how != "name" for row in match.rows}
    # A row that one learner has by id stays theirs, even if another has its name.
    claims = Counter(
        row for _, match in found for row in match.rows if match.how != "name" or row not in by_id
    )
    pairs = []
    by_name = 0
    for learner, (rows, how) in found:
        who = f"{learner.name} {learner.id}".strip()
        contested = any(claims[row] > 1 or (how == "name" and row in by_id) for row in rows)
        if not rows and how != "group":
            problems.append(f"{who} is not in the roster.")
        elif how == "id alone":
            other = roster.people[rows[0]].name
            problems.append(f"{who} has the id of {other}, and so may be a group.")
        elif contested or (len(rows) > 1 and how != "group"):
            lines = " or ".join(str(roster.people[row].record.line) for row in rows[:5])
            problems.append(f"{who} cannot be told from a namesake (line {lines} of the roster).")
        else:
            pairs += [(roster.people[row], learner.slug) for row in rows]
            by_name += how == "name"
    absent = [person for row, person in enumerate(roster.people) if row not in claims]
    return Pairing(pairs=pairs, by_name=by_name, absent=absent, problems=problems)


def _without_members_who_have_own_work(
    roster: Roster, found: list[tuple[Learner, _Match]]
) -> tuple[list[tuple[Learner, _Match]], list[str]]:
    """Also a line on each. Such work came apart from the group's, as an extension does."""
    own = {m.rows[0] for _, m in found if m.how in ("id", "name") and len(m.rows) == 1}
    kept, lines = [], []
    for learner, match in found:
        leaving = own.intersection(match.rows) if match.how == "group" else set()
        kept.append((learner, match._replace(rows=[r for r in match.rows if r not in leaving])))
        lines += [
            f"{learner.name}'s mark for {roster.people[row].name}, who has work of their own."
            for row in sorted(leaving)
        ]
    return kept, lines


class _Finder:
    def __init__(self, roster: Roster, learners: Sequence[Learner]) -> None:
        self.roster = roster
        self.on_platform, self.at_school = Directory[int](), Directory[int]()
        for row, person in enumerate(roster.people):
            self.on_platform.add(row, ids=[person.platform_id], names=[])
            self.at_school.add(row, ids=person.school_ids, names=[person.name])
        self.groups = _moodle_groups(roster, learners) if roster.platform == "moodle" else {}

    def find(self, learner: Learner) -> _Match:
        platform = self.roster.platform
        is_same_platform = learner.layout == platform
        if is_same_platform and platform == "moodle":
            return self._in_moodle(learner)
        if is_same_platform and platform != "brightspace":  # whose sheet lacks the download's ids
            return _Match(self.on_platform.with_id(learner.id), "id")
        # Other platforms' own ids are small numbers, which could equal a stranger's student number.
        school_id = learner.id if learner.layout in ("gradescope", "blackboard") else ""
        rows = self.at_school.with_id(school_id) or self.at_school.with_id(learner.alias)
        if not learner.id:  # a folder or a file may be named for any id
            either = self.at_school.with_id(learner.name) + self.on_platform.with_id(learner.name)
            rows = rows or sorted(set(either))
        return _Match(rows, "id") if rows else _Match(self.at_school.named(learner.name), "name")

    def _in_moodle(self, learner: Learner) -> _Match:
        """A group's id looks like a participant's, so the name must agree as well."""
        for row in self.on_platform.with_id(learner.id):
            person = self.roster.people[row]
            same_name = row in self.at_school.named(learner.name, exact_first=False)
            is_blind = squash(learner.name) == squash(participant_word(person))
            if same_name or is_blind or _follows_a_group(learner.name, person.name):
                return _Match([row], "id")
        # "Default group" has no id, and holds the work of whoever in it uploaded last.
        if learner.id and (members := self.groups.get(squash(learner.name))):
            return _Match(members, "group")
        return _Match(self.on_platform.with_id(learner.id), "id alone")


def _follows_a_group(written: str, name: str) -> bool:
    """As `Rosa Hale` does in `Team 3-Rosa Hale`."""
    return "-" in written and bool(squash(name)) and squash(written).endswith(squash(name))


def _moodle_groups(roster: Roster, learners: Sequence[Learner]) -> dict[str, list[int]]:
    """The members of each group. Its column is the one that holds the download's names."""
    names = {squash(learner.name) for learner in learners}
    for column in range(2, roster.column.position):  # after the identifier and the name
        groups: dict[str, list[int]] = {}
        for row, person in enumerate(roster.people):
            groups.setdefault(squash(person.record.cell(column)), []).append(row)
        is_own_name = any(p.record.cell(column) == p.name for p in roster.people)
        if names & groups.keys() - {""} and not is_own_name:
            return groups
    return {}
