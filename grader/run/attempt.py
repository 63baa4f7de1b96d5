"""One task on its way through as many workers as it takes: a script may take its worker down."""

from grader.model.outcome import Import, Outcome, Run
from grader.model.program import Policy, Task
from grader.run.budget import Budget
from grader.run.protocol import MAX_NOTES, Call, Event, Extent, Load
from grader.run.supervisor import Supervisor

MIN_LOAD_SECONDS = 2
MAX_PRELOAD_ROUNDS = 5
_GOLDEN_RATIO = 0.618034
_FATAL = "timeout", "breach", "crashed"
_LESSER_EXTENT: dict[Extent, Extent] = {"all": "needed", "needed": "bare"}
_SKIPPED = Outcome("skipped", message="not finished, after earlier cases went over a limit")


class NeedsLibrary(Exception):
    """The worker asked for a library that the policy allows and its parent lacks."""

    def __init__(self, slot: int, name: str, detail: Import) -> None:
        self.slot, self.name, self.detail = slot, name, detail


class Attempt:
    def __init__(self, slot: int, task: Task, policy: Policy) -> None:
        self.slot, self.policy = slot, policy
        self.program, self.scripts = task
        self.budget = Budget(policy.seconds)
        self.extent: Extent = "all"
        self.load: Outcome | None = None
        self.is_abandoned = False
        self.outcomes: dict[int, Outcome] = {}
        self.cut_short: dict[int, float] = {}  # the time that each such script had
        self.imports: dict[str, Import] = {}
        self.notes: dict[str, None] = {}
        # Library modules to import ahead. Those that a hidden input led to could spell it out.
        self.preload: dict[str, None] = {}
        self.secret_preload: dict[str, None] = {}
        self.preload_rounds = 0
        self.provisional_breaches = 0

    def result(self, libraries: frozenset[str]) -> Run:
        assert self.load
        count = len(self.scripts) if self.load.kind == "ready" else 0
        outcomes = tuple(self.outcomes.get(index, _SKIPPED) for index in range(count))
        return Run(
            load=self.load,
            outcomes=outcomes,
            notes=tuple(self.notes),
            imports=self.imports,
            libraries=libraries,
        )

    @property
    def is_done(self) -> bool:
        if self.load is None:
            return False
        return self.is_abandoned or not (self.pending(hidden=False) or self.pending(hidden=True))

    def pending(self, hidden: bool) -> list[int]:
        indices = [
            index
            for index, script in enumerate(self.scripts)
            if script.hidden == hidden
            and index not in self.outcomes
            and self.budget.admits(script, self.cut_short.get(index))
        ]

        def turn(index: int) -> float:
            # Neighbours tend to fail alike, so the search for one that finishes hops about.
            return index * _GOLDEN_RATIO % 1 if self.budget.hurries(self.scripts[index]) else -1

        return sorted(indices, key=turn)

    def load_request(self) -> Load:
        return Load(self.slot, self.program, self.extent)

    def calls(self, indices: list[int]) -> list[Call]:
        return [Call(self.slot, self.scripts[index]) for index in indices]

    def receive_load(self, worker: Supervisor) -> bool:
        """Return whether the program is ready in this worker."""
        seconds = max(self.policy.seconds, MIN_LOAD_SECONDS)
        load = worker.load_outcome(seconds, lambda event: self.on_event(worker, event))
        if load.kind in _FATAL and self.preloads_more(worker):
            return False
        may_shrink = self.load is None and not self.policy.is_trusted
        if load.kind in _FATAL and may_shrink and self.extent in _LESSER_EXTENT:
            # Perhaps in an experiment that the definitions have no need of.
            self.extent = _LESSER_EXTENT[self.extent]
            names = " and ".join(each.name for each in self.program.definitions)
            note = f"Your top-level code {load.located}, so only what {names} needs was run."
            self.notes = {note: None}
            return False
        self.load = self.load or load
        self.is_abandoned = load.kind != "ready"
        return load.kind == "ready"

    def receive_outcomes(self, worker: Supervisor, indices: list[int]) -> None:
        for index in indices:
            script = self.scripts[index]
            if not self.budget.admits(script, self.cut_short.get(index)):
                worker.stop()
            if not worker.is_alive:
                return
            seconds = self.budget.seconds_for(script)
            outcome = worker.call_outcome(script, seconds, lambda e: self.on_event(worker, e))
            if outcome.kind in _FATAL and self.preloads_more(worker):
                # Should it loop after all, this counts as one of its two limits.
                if not self.budget.breaches:
                    self.budget.breaches = self.provisional_breaches = 1
                return
            self.record(index, outcome, seconds, worker.spent)

    def record(self, index: int, outcome: Outcome, seconds: float, spent: float) -> None:
        script = self.scripts[index]
        if outcome.kind in ("timeout", "breach"):
            self.budget.record_breach(script)
        else:
            self.budget.record_finish(script, spent)
            self.budget.breaches -= self.provisional_breaches
            self.provisional_breaches = 0
        if outcome.kind == "timeout" and seconds < self.policy.seconds:
            self.cut_short[index] = seconds
        else:
            self.outcomes[index] = outcome

    def preloads_more(self, worker: Supervisor) -> bool:
        """Whether loading a library may be what broke the limit. The next worker has it already.

        So the time is taken off the clock without anyone taking the worker's word for it.
        """
        if not worker.late_modules or self.preload_rounds == MAX_PRELOAD_ROUNDS:
            return False
        self.preload_rounds += 1
        preload = self.secret_preload if worker.knows_secrets else self.preload
        preload.update(worker.late_modules)
        return True

    def on_event(self, worker: Supervisor, event: Event) -> None:
        # After a hidden input, a note or even a line number could carry it out.
        if event.kind == "note":
            if not worker.knows_secrets and len(self.notes) < MAX_NOTES:
                self.notes[event.text] = None
            return
        name = event.text
        detail = Import() if worker.knows_secrets else event.detail
        if name in self.policy.imports or name in self.policy.costly:
            self.imports.setdefault(name, detail)
        if name in self.policy.libraries and name not in worker.libraries:
            raise NeedsLibrary(self.slot, name, detail)
