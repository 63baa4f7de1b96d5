"""Further cases, which may tell a surviving mutant from the reference."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from grader.authoring.variations import is_finite, is_regular, nudged, variations
from grader.authoring.yaml_writer import flow
from grader.exam.edited import scripts_for, try_edits
from grader.exam.exam import Exam, in_running_order
from grader.exam.preparing import prepare
from grader.fault import Fault
from grader.judge.misfits import misfit
from grader.model.exercise import Case, Exercise
from grader.model.values import size
from grader.run.bench import Bench
from grader.run.protocol import Allowance
from grader.run.runner import Runner

MORE_SEEDS = 3
MAX_VARIATIONS = 200
_LARGEST = 200  # entries of an input that is still worth pasting


def further_cases(exam: Exam, written: Exercise, runner: Runner) -> list[Case]:
    """Without their answers, and the smallest first."""
    cases = [*_varied(exam.exercise), *_drawn(exam, written, runner)]
    small = (case for case in cases if size(case.input) <= _LARGEST)
    by_text = {(flow(case.input, repr), case.run): case for case in small}
    texts = sorted(by_text, key=lambda text: (size(by_text[text].input), len(text[0])))
    return [by_text[text] for text in texts]


def _varied(exercise: Exercise) -> Iterator[Case]:
    # A rule of the case's own may hold only for its input.
    usual = [
        case
        for case in in_running_order(exercise.cases)
        if not (case.generated or case.raises or case.rule.ties) and size(case.input) <= _LARGEST
    ]
    for case in usual:
        inputs = (each for each in variations(case.input) if is_regular(each, case.input))
        for each in islice(inputs, MAX_VARIATIONS // len(usual) + 1):
            yield case._replace(input=each)


def _drawn(exam: Exam, written: Exercise, runner: Runner) -> Iterator[Case]:
    for offset in range(1, MORE_SEEDS + 1) if written.generate else ():
        with suppress(Fault):  # the audit has reported on these seeds
            cases = prepare(written, exam.seed + offset, runner).exercise.cases
            yield from (case for case in cases if case.generated)


def answered(exam: Exam, bench: Bench, cases: Sequence[Case], allowance: Allowance) -> list[Case]:
    """Those to which the reference gives a finite answer, with that answer."""
    kept = []
    while cases:
        [(_, outcomes)] = bench.trial(scripts_for(exam, bench, cases), [()], allowance)
        kinds = [outcome.kind for outcome in outcomes]
        kept += [
            case._replace(expected=outcome.value)
            for case, outcome in zip(cases, outcomes, strict=True)
            if outcome.kind == "returned"
            and is_finite(outcome.value)
            and not misfit(outcome.value, case.rule)
        ]
        cases = cases[kinds.index("timeout") + 1 :] if "timeout" in kinds else []
    return kept


def stable(exam: Exam, bench: Bench, cases: Sequence[Case], allowance: Allowance) -> list[Case]:
    """Those whose answer outlasts a rounding error in the input. `bench` has another seed."""
    kept: list[Case] = []
    for in_tables in (True, False) if cases else ():
        shaken = [case._replace(input=nudged(case.input, in_tables)) for case in cases]
        [verdicts] = try_edits(exam, bench, shaken, [()], allowance)
        kept = [case for case, passed in zip(cases, verdicts.passed, strict=True) if passed]
        if 2 * len(kept) > len(cases):  # or else the integers are meant to be integers
            break
    return kept
