"""The search for a repair.

Edits are screened on a small, quick failing case, a stage of families at a time. One that passes it
is a repair only if it passes every visible case. If none is, the search starts again from the
edits that came nearest, to find a chain of two.

The work is counted in steps, which are function calls and turns of a loop. Unlike seconds, they
give one file the same hint on every run.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from grader.diagnose.repair.influence import idle_places
from grader.diagnose.repair.places import MAX_PLACES, Place, Places, Repair, linked_places, place_of
from grader.diagnose.repair.ranking import after_first, nearest, rank
from grader.diagnose.repair.stages import CHAIN_STAGES, LAST_LIKELY_TIER, STAGES, rivals
from grader.exam.edited import Verdicts, room_for, scripts_for, try_edits
from grader.exam.exam import Exam, in_running_order
from grader.model.exercise import Case
from grader.model.outcome import Outcome
from grader.model.program import Program
from grader.model.result import Suspect
from grader.model.values import size
from grader.run.bench import EXHAUSTED, Bench, BenchStopped, encoded
from grader.run.protocol import Allowance, Survey
from grader.run.runner import Runner, likely_libraries
from grader.syntax.edits.families import FAMILIES

# The budgets of one search.
MAX_EDITS = 2600  # of the unedited program
MAX_LINKED_EDITS = 1200  # in the look for a second place
MAX_CHAINED_EDITS = 1200  # on top of another edit
MAX_STEPS = 400_000  # in all the screening
MAX_CONFIRMATIONS = 16  # runs of one edit on every visible case
MAX_SECONDS = 4  # behind those counts

# What is charged to them.
_LIBRARY_STEP = 3  # for a step that is likely to work on arrays
_CHECKED_CONFIRMATION = 3  # for a confirmation under a custom check
_ENTRIES_PER_STEP = 10  # of an input, which is copied for each edit

# What one case is allowed.
_CASE_STEPS = 20_000  # until there is reason to give it more
_LONG_STEPS, _LONG_SECONDS = 2_000_000, 1  # once there is
_SPARE_STEPS = 300  # for an edit that takes more than the unedited program
_SCREENING_SECONDS, _CONFIRMING_SECONDS = 0.05, 0.4
_SMALL_ENTRIES, _SMALL_MAGNITUDE = 100, 1000  # on an input within both, no right run is long

# How much is asked of the worker at once.
_CASES_AT_ONCE = 6
_BATCH, _BATCH_STEPS = 400, 300_000  # of edits

_QUICK_STEPS = 60  # a failing case this short ends the look for a shorter one
_CHAIN_STARTS = 3  # first edits that a second is tried on
_REFUTERS = 3  # cases that a screened edit must pass before it is worth a confirmation


class Target(NamedTuple):
    """A failure to screen on."""

    cases: list[Case]  # it is the last one's. Any others leave behind the state that causes it
    outcome: Outcome
    allowance: Allowance


def find_suspects(exam: Exam, program: Program, runner: Runner) -> tuple[Suspect, ...]:
    """For a program that fails a visible case."""
    places = Places(program, exam.exercise)
    with Bench(program, exam.policy, runner, MAX_SECONDS) as bench:
        search = Search(exam, bench, places)
        with suppress(BenchStopped):
            search.run()
    return places.suspects(search.repairs)


def _numbers(repair: Repair) -> tuple[int, ...]:
    return tuple(edit.number for edit in repair)


def _screening_allowance(steps: int, outcome: Outcome) -> Allowance:
    if outcome is EXHAUSTED:  # most edits will leave it as endless as it is
        steps = 2 * _SPARE_STEPS
    elif outcome.kind == "returned":
        steps = 3 * steps + _SPARE_STEPS
    else:  # a run that stopped early says little of how long a right one is
        steps = 3 * steps + 10 * _SPARE_STEPS
    return Allowance(steps, _SCREENING_SECONDS)


def _may_start_a_chain(edits: Repair, outcome: Outcome, room: int) -> bool:
    is_likely = len(edits) == 1 and FAMILIES[edits[0].family].tier <= LAST_LIKELY_TIER
    return is_likely and outcome.kind == "returned" and size(outcome.value) <= room


def _is_small(case: Case) -> bool:
    return case.effort.entries <= _SMALL_ENTRIES and case.effort.magnitude <= _SMALL_MAGNITUDE


class Search:
    def __init__(self, exam: Exam, bench: Bench, places: Places) -> None:
        self.exam, self.bench, self.places = exam, bench, places
        self.cases = in_running_order([case for case in exam.exercise.cases if not case.hidden])
        self.allowance = Allowance(steps=_CASE_STEPS, seconds=exam.policy.seconds)
        self.brief = self.allowance._replace(seconds=min(_CONFIRMING_SECONDS, exam.policy.seconds))
        self.edits_left, self.steps_left = MAX_EDITS, MAX_STEPS
        self.step_cost = _LIBRARY_STEP if likely_libraries(bench.program, exam.policy) else 1
        self.confirmations_left = MAX_CONFIRMATIONS
        self.refuters: list[tuple[Case, Allowance]] = []  # cases that stopped a screened edit
        self.long_cases: set[str] = set()  # by name
        self.idle: set[Place] = set()  # with no bearing on what is wrong
        self.repairs: list[Repair] = []
        self.partial: dict[Repair, list[bool]] = {}  # they mend the target, and pass these cases
        self.misses: list[tuple[Repair, Outcome]] = []  # they do not, and give this instead

    def run(self) -> None:
        if not (target := self.target_of(())):
            return
        # An exhausted case ends a trial, so it must not stand before those that could refute.
        self.cases.sort(key=lambda case: case.name in self.long_cases)
        self.single_edits(target)
        if not self.repairs:
            self.chained_edits(target)

    def single_edits(self, target: Target) -> None:
        for number, families in enumerate(STAGES):
            self.try_families((), target, families, lambda place: place not in self.idle)
            if self.repairs:
                self.linked_edits(target, number)
                return
            if number == 0:
                self.idle = idle_places(target.cases[-1], target.outcome, self.misses)

    def linked_edits(self, target: Target, stage: int) -> None:
        """A lone repair may only make up for a fault where its value is made or used."""
        [edit] = self.repairs[0]
        families, linked = rivals(edit.family, stage), linked_places(edit)
        if len(self.repairs) == 1 and families and linked:
            self.edits_left = MAX_LINKED_EDITS
            self.try_families((), target, families, lambda place: place in linked)

    def chained_edits(self, target: Target) -> None:
        self.edits_left = MAX_CHAINED_EDITS
        starts = [(base, self.target_of(base)) for base in self.chain_starts(target)]
        for families, (base, rest) in product(CHAIN_STAGES, starts):
            if rest and not self.repairs:
                self.try_families(base, rest, families, lambda _: True)

    def tried(
        self,
        cases: Sequence[Case],
        repairs: Sequence[Repair],
        allowance: Allowance,
        is_strict: bool = False,
        guards_inputs: bool = True,
    ) -> list[Verdicts]:
        numbers = list(map(_numbers, repairs))
        return try_edits(self.exam, self.bench, cases, numbers, allowance, is_strict, guards_inputs)

    def target_of(self, base: Repair) -> Target | None:
        """A case that fails alone, or else after the two that run before it."""
        for position in self.failures(base):
            case = self.cases[position]
            for cases in ([case], self.cases[max(position - 2, 0) : position + 1]):
                [(steps, outcomes, passed)] = self.tried(cases, [base], self.allowance)
                has_run = all(each is not EXHAUSTED for each in outcomes[:-1])
                if has_run and not passed[-1]:
                    allowance = _screening_allowance(steps, outcomes[-1])
                    return Target(cases=cases, outcome=outcomes[-1], allowance=allowance)
        return None

    def failures(self, base: Repair) -> Iterator[int]:
        """The positions of the failing cases, the quick ones first.

        One that should raise comes last, since many a broken edit would pass it.
        """
        order = sorted(range(len(self.cases)), key=lambda i: bool(self.cases[i].raises))
        later = []
        for start in range(0, len(order), _CASES_AT_ONCE):
            part = order[start : start + _CASES_AT_ONCE]
            [verdicts] = self.tried([self.cases[i] for i in part], [base], self.allowance)
            for position in (i for i, ok in zip(part, verdicts.passed, strict=True) if not ok):
                steps, raises = self.steps_of(position, base), bool(self.cases[position].raises)
                if steps <= _QUICK_STEPS and not raises:
                    yield position
                else:
                    later.append((raises, steps, position))
        yield from (position for _, _, position in sorted(later))

    def steps_of(self, position: int, base: Repair) -> int:
        """It also notes a case that needs more than the allowance."""
        scripts = scripts_for(self.exam, self.bench, [self.cases[position]])
        [tried] = self.bench.trial(scripts, [_numbers(base)], self.allowance)
        if tried.outcomes[0] is EXHAUSTED:
            self.long_cases.add(self.cases[position].name)
        return tried.steps

    def try_families(
        self,
        base: Repair,
        target: Target,
        families: tuple[str, ...],
        is_wanted: Callable[[Place], bool],
    ) -> None:
        """List their edits on top of `base`, screen them, and confirm the survivors."""
        if min(self.edits_left, self.steps_left, self.confirmations_left) <= 0:
            return
        scripts = encoded(scripts_for(self.exam, self.bench, target.cases))
        traced = target.allowance._replace(seconds=self.allowance.seconds)
        listed = self.bench.survey(Survey(scripts, _numbers(base), families, traced, MAX_EDITS))
        edits = [e for e in listed if is_wanted(place_of(e)) and self.places.text_at(e)]
        candidates = [(*base, edit) for edit in edits[: self.edits_left]]
        self.edits_left -= len(candidates)
        self.confirm(sorted(self.screened(candidates, target), key=rank))

    def screened(self, candidates: list[Repair], target: Target) -> Iterator[Repair]:
        copying = sum(case.effort.entries for case in target.cases) // _ENTRIES_PER_STEP
        batch_size = max(min(_BATCH, _BATCH_STEPS // (target.allowance.steps + copying)), 1)
        if target.cases[-1].rule.check:  # each batch then costs two new workers
            batch_size *= 4
        room = room_for(target.cases[-1])
        # Guarding the inputs is slow, and matters only where changing them may be the fault.
        guards = target.outcome.kind == "refused" or len(target.cases) > 1
        for start in range(0, len(candidates), batch_size):
            if self.steps_left <= 0:
                return
            batch = candidates[start : start + batch_size]
            results = self.tried(target.cases, batch, target.allowance, guards_inputs=guards)
            for candidate, (steps, outcomes, passed) in zip(batch, results, strict=True):
                self.steps_left -= self.step_cost * steps + copying
                if passed[-1]:
                    yield candidate
                elif _may_start_a_chain(candidate, outcomes[-1], room):
                    self.misses.append((candidate, outcomes[-1]))

    def confirm(self, survivors: list[Repair]) -> None:
        for refuter in self.refuters[:_REFUTERS]:
            survivors = self.passing(survivors, *refuter)
        while survivors and self.confirmations_left > 0 and len(self.repairs) < MAX_PLACES:
            self.confirmations_left -= _CHECKED_CONFIRMATION if self.cases[0].rule.check else 1
            best, *survivors = survivors
            steps, _, passed = self.on_all_cases(best)
            if all(passed):
                self.repairs.append(best)
                survivors = after_first(survivors, best)
                continue
            self.partial[best] = passed
            # The case that refutes one is likely to refute the others.
            self.refuters.append(self.refuter(passed.index(False), steps))
            survivors = self.passing(survivors, *self.refuters[-1])

    def refuter(self, position: int, steps: int) -> tuple[Case, Allowance]:
        """An edit that failed in `steps` may have stopped early, so the unedited run counts too."""
        case, runs = self.cases[position], [steps, self.steps_of(position, ())]
        if _is_small(case):  # then a long run has looped
            runs = [each for each in runs if each <= _CASE_STEPS]
        return case, Allowance(10 * _SPARE_STEPS + 2 * max(runs, default=0), self.brief.seconds)

    def passing(self, repairs: list[Repair], case: Case, allowance: Allowance) -> list[Repair]:
        batch = repairs[:_BATCH]
        results = self.tried([case], batch, allowance)
        return [repair for repair, each in zip(batch, results, strict=True) if each.passed[0]]

    def on_all_cases(self, repair: Repair) -> Verdicts:
        [verdicts] = self.tried(self.cases, [repair], self.brief, is_strict=True)
        if all(verdicts.passed):
            return verdicts
        first = verdicts.passed.index(False)
        may_be_long = verdicts.outcomes[first] is EXHAUSTED and not _is_small(self.cases[first])
        if may_be_long and self.steps_left > 0:
            self.steps_left -= MAX_STEPS // 3
            patient = Allowance(_LONG_STEPS, min(_LONG_SECONDS, self.allowance.seconds))
            [verdicts] = self.tried(self.cases, [repair], patient, is_strict=True)
        return verdicts

    def chain_starts(self, target: Target) -> list[Repair]:
        """The edits that make most progress, and break none of the first cases."""
        starts = sorted(self.partial, key=lambda repair: -sum(self.partial[repair]))
        starts += nearest(target.cases[-1], target.outcome, self.misses)[: 4 * _CHAIN_STARTS]
        if not (starts := list(dict.fromkeys(starts))):
            return []
        before, *after = self.tried(self.cases[:_CASES_AT_ONCE], [(), *starts], self.brief)
        return [
            repair
            for repair, each in zip(starts, after, strict=True)
            if all(now or not then for then, now in zip(before.passed, each.passed, strict=True))
        ][:_CHAIN_STARTS]
