"""The two passes over a class: first every grade, and then the slower search for faulty lines."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime

from grader.classroom import screen
from grader.classroom.collect import Rivals, collect
from grader.classroom.job import Job, Setting, grade_learner
from grader.classroom.lateness import timing
from grader.classroom.learners import Learner
from grader.classroom.pools import Pool, results
from grader.classroom.searching import Search, search_learner, with_findings
from grader.classroom.store import Store, Stored
from grader.classroom.tally import Tally
from grader.course.course import Course
from grader.course.fingerprint import digest, of_exercise
from grader.intake.matching import Matcher


class Passes:
    def __init__(self, course: Course, setting: Setting, pool: Pool, store: Store) -> None:
        self.setting, self.pool, self.store = setting, pool, store
        self.matcher = Matcher(course)
        terms = setting.seed, setting.sandbox, setting.options.hints
        self.terms = digest([repr(terms), *(of_exercise(course, name) for name in setting.names)])
        self.unsearched: list[tuple[Learner, dict[str, str]]] = []

    def grade(self, learners: Sequence[Learner], tally: Tally, due: datetime | None) -> int:
        """Puts everyone in the tally. Returns how many had no stored result that still held."""

        def count(learner: Learner, rivals: Rivals, stored: Stored) -> None:
            files = {each["name"]: each["file"] for each in stored.record["exercises"]}
            when = timing(learner, files, rivals, due)
            tally.add(learner, stored.record, stored.details.wrong_answers, when)
            if stored.details.unsearched:
                self.unsearched.append((learner, stored.details.unsearched))
            advance()

        def jobs() -> Iterator[tuple[tuple[Learner, Rivals], Job]]:
            for learner in learners:
                placement, rivals = collect(learner, self.matcher, self.setting.names)
                fingerprint = digest([self.terms, learner.name, learner.id, repr(placement)])
                if stored := self.still_holding(learner, fingerprint):
                    count(learner, rivals, stored)
                else:
                    identity = {"student": learner.name, "id": learner.id}
                    yield (learner, rivals), Job(identity | {"fingerprint": fingerprint}, placement)

        graded_now = 0
        with screen.progress("Grading", len(learners)) as advance:
            for (learner, rivals), graded in results(self.pool, grade_learner, jobs()):
                self.store.save(learner.slug, graded)
                count(learner, rivals, Stored(json.loads(graded.result), graded.details))
                graded_now += 1
        return graded_now

    def still_holding(self, learner: Learner, fingerprint: str) -> Stored | None:
        stored = self.store.finished(learner.slug, fingerprint)
        lacks_reveal = stored and self.setting.options.reveal and stored.details.revealed is None
        return None if lacks_reveal else stored

    def search(self) -> None:
        if not self.unsearched:
            return
        screen.announce_search(len(self.unsearched))
        jobs = (
            (
                learner.slug,
                Search(collect(learner, self.matcher, self.setting.names).placement, files),
            )
            for learner, files in self.unsearched
        )
        with screen.progress("Searching", len(self.unsearched)) as advance:
            for slug, findings in results(self.pool, search_learner, jobs):
                self.store.amend(slug, with_findings(self.store.load(slug), findings))
                advance()
