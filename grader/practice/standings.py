"""Works out where a learner stands. An exercise is graded only if its files have changed."""

from contextlib import nullcontext

from grader.course.course import Course
from grader.course.fingerprint import digest, files_of, of_exercise
from grader.fault import Fault
from grader.grading.grader import Options
from grader.grading.session import Session
from grader.intake.placing import Placement
from grader.intake.targets import Targets
from grader.practice.untouched import unstarted
from grader.report.lines import points
from grader.run.runner import Runner


class Standings:
    def __init__(self, course: Course, known: dict[str, object], runner: Runner | None) -> None:
        """`known` has earlier standings, by a digest of all that each depends on."""
        self.course, self.runner = course, runner
        self.by_name: dict[str, tuple[str, str]] = {}  # each exercise's status and score
        self.known: dict[str, object] = {}  # those that still hold, for the next time
        self.faults: list[str] = []
        self.files: list[str] = []  # of the course's, on which the standings depend
        self.work_out(known)

    def work_out(self, known: dict[str, object]) -> None:
        placement = Targets(self.course).workspace(self.course.names)
        keys = {name: key for name in self.course.names if (key := self.key(placement, name))}
        for name, key in keys.items():
            match known.get(key):
                case [str(status), str(score)]:
                    self.by_name[name] = self.known[key] = status, score
        if stale := [name for name in keys if keys[name] not in self.known]:
            self.grade(placement._replace(names=stale), keys)

    def key(self, placement: Placement, name: str) -> str | None:
        """A digest of all that it depends on. None if its standing is plain without a run."""
        self.by_name[name] = "broken", ""  # until it is shown to be otherwise
        try:
            self.files += files_of(self.course, name)
            if result := unstarted(self.course, placement, name):
                self.by_name[name] = result.status, ""
                return None
            rankings = [placement.rankings[each] for each in self.course.with_needs([name])]
            return digest([of_exercise(self.course, name), repr(rankings)])
        except Fault as fault:
            self.faults.append(str(fault))
            return None

    def grade(self, placement: Placement, keys: dict[str, str]) -> None:
        with nullcontext(self.runner) if self.runner else Runner() as runner:
            result = Session(self.course, 0, runner, Options(hints=False)).grade([placement])
        self.faults += result.faults
        for each in result.exercises:
            ran = each.status in ("passed", "failed")
            score = f"{points(each.score)}/{points(each.max_score)}" if ran else ""
            name = each.exercise.name
            self.by_name[name] = self.known[keys[name]] = each.status, score
