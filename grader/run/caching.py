"""A runner that does not repeat a run of the instructor's code from one command to the next."""

from collections.abc import Iterable, Mapping, Sequence

from grader.cache import MAX_FILE_BYTES, Cache
from grader.model.outcome import Run
from grader.model.program import Policy, Task
from grader.model.values import Value, size
from grader.run import boot
from grader.run.runner import Runner

_MAX_ENTRIES = 50_000  # in a run's inputs, or in its answers. More would not fit in the cache
_REPEATABLE = "ready", "returned", "raised"  # a limit may be met on one day and not on the next


class CachingRunner(Runner):
    def __init__(self, started: Mapping[frozenset[str], boot.Parent], cache: Cache) -> None:
        super().__init__(started)
        self.cache = cache

    def run_together(self, tasks: Sequence[Task], policy: Policy, guess: bool = True) -> list[Run]:
        if not (self.cache.folder and policy.is_trusted and _has_small_inputs(tasks, policy)):
            return super().run_together(tasks, policy, guess)
        kept: tuple[list[Run], tuple[str, ...]] | None = self.cache.get((tasks, policy))
        if kept:
            runs, protections = kept
            self.protections = self.protections or protections
            return runs
        runs = super().run_together(tasks, policy, guess)
        # Only a confined program is known to have read nothing but what it was sent.
        if "files" in self.protections and all(map(_is_worth_keeping, runs)):
            self.cache.put((tasks, policy), (runs, self.protections))
        return runs


def _has_small_inputs(tasks: Sequence[Task], policy: Policy) -> bool:
    file_bytes = sum(len(file.content) for file in policy.files)
    inputs = (script.inputs for task in tasks for script in task.scripts)
    return file_bytes <= MAX_FILE_BYTES and _is_small(map(dict, inputs))


def _is_worth_keeping(run: Run) -> bool:
    return (
        run.libraries <= {"numpy"}  # the cache would not notice a change in any other
        and all(outcome.kind in _REPEATABLE for outcome in (run.load, *run.outcomes))
        and _is_small(outcome.value for outcome in run.outcomes)
    )


def _is_small(values: Iterable[Value]) -> bool:
    return sum(map(size, values)) <= _MAX_ENTRIES
