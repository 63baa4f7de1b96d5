"""`grade watch`: one exercise on one screen, graded on every save.

One thread does it all. Each turn of the loop obeys a key, or grades a save, or does a little idle
work. While a worker runs, the runner keeps calling `give_way`, which abandons the run if a key or a
save has made it pointless.
"""

import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from grader.commands.keys import ReadKey, keyboard
from grader.commands.listing import table
from grader.commands.show import show_exercise
from grader.course.course import find_course
from grader.course.fingerprint import files_of
from grader.diagnose import detectors  # noqa: F401 (loaded now, so that the first failure is quick)
from grader.diagnose.known_mistakes import KnownMistakes
from grader.fault import Fault
from grader.grading.grader import Options
from grader.grading.session import Session
from grader.intake.placing import Placement
from grader.intake.targets import Targets
from grader.model.result import ExerciseResult, Result
from grader.practice.abandoned import Abandoned
from grader.practice.hints import one_more
from grader.practice.progress import progress
from grader.practice.saves import Saves
from grader.practice.untouched import grade_started
from grader.report import screen, terminal
from grader.report.lines import Line, paragraph
from grader.report.statement import hint_lines
from grader.report.text import total_line
from grader.run.runner import Runner

POLL_SECONDS = 0.025
_SLOW_SECONDS = 0.5
_DONE = object()
_FOOTER_ROWS = 3  # a blank one, the keys, and the one that the cursor takes
_KEYS = {"h": "hint", "n": "next", "s": "show", "l": "list", "r": "result", "q": "or Ctrl-C stops"}


def run(options: Namespace) -> int:
    with suppress(KeyboardInterrupt), Runner() as runner, keyboard() as read_key:
        _Watcher(options, runner, read_key).watch()
    return 0


def _room() -> int:
    return terminal.height() - _FOOTER_ROWS


class _Watcher:
    def __init__(self, options: Namespace, runner: Runner, read_key: ReadKey) -> None:
        self.options, self.runner, self.read_key = options, runner, read_key
        self.begin_session()
        # An exercise that was named stays on the screen, whichever file is saved.
        self.is_named = bool(options.name) and self.course.is_known(options.name)
        if options.name:
            Targets(self.course).resolve(options.name)  # a wrong name is refused at once
        is_path = options.name and not self.is_named
        self.saves = Saves(options.name if is_path else self.course.work_folder())
        self.target: str | None = options.name or self.first_to_do()
        self.result = Result(options.seed)
        self.focus: str | None = None  # the exercise that is on the screen
        self.is_stale = True  # the target has yet to be graded as it now is
        self.shows_result = True  # and not a hint, a statement or the list
        self.key = ""  # one that is pressed, and yet to be obeyed
        self.is_grading = False
        self.started: float | None = None  # of a grading that has not been called slow yet
        self.idle_steps: Iterator[None] = iter(())
        runner.on_tick = self.give_way

    def begin_session(self) -> None:
        self.course = find_course(self.options.course)
        self.session = Session(
            self.course, self.options.seed, self.runner, Options(self.options.hints)
        )

    def first_to_do(self) -> str | None:
        found = progress(self.course, self.runner)
        failing = (row.name for row in found.rows if row.status in ("failed", "error"))
        return next(failing, found.next_after())

    def watch(self) -> None:
        while self.key != "q":
            with suppress(Abandoned):
                try:
                    self.step()
                except Fault as fault:
                    self.paint(paragraph(str(fault), "red", terminal.width(), ""))

    def step(self) -> None:
        if self.key:
            key, self.key = self.key, ""
            self.obey(key)
        elif self.is_stale:
            self.grade()
        else:
            is_idle = next(self.idle_steps, _DONE) is _DONE
            self.notice(POLL_SECONDS if is_idle else 0)

    def notice(self, seconds: float = 0) -> bool:
        """Whether there is a key or a save to act on."""
        if (key := self.read_key(seconds)) in _KEYS:
            self.key = key
        if saved := self.saves.poll():
            self.is_stale = True
            if set(saved) & set(self.saves.course_files):
                self.begin_session()
            elif not self.is_named and self.is_an_answer(saved[-1]):
                self.target = saved[-1]
        return bool(saved or self.key)

    def is_an_answer(self, path: str) -> bool:
        """A save of the learner's own helper module grades the same exercise again."""
        with suppress(Fault):
            return bool(Targets(self.course).resolve(path))
        return False

    def give_way(self) -> None:
        # A verdict would paint over a hint or a list, so those keys wait for it.
        if self.notice() and (self.is_stale or self.key in ("n", "q") or not self.is_grading):
            self.idle_steps = self.idle_work()  # what is done already costs nothing again
            raise Abandoned
        if self.started and time.monotonic() - self.started > _SLOW_SECONDS:
            self.started = None
            terminal.show([[("Still running. Saving again starts over.", "yellow")]])

    def grade(self) -> None:
        self.is_stale, self.is_grading, self.started = False, True, time.monotonic()
        try:
            placements = Targets(self.course).resolve(self.target)
            self.saves.watch_course(self.files_of_course(placements))
            self.result = grade_started(self.session, placements)
        except Abandoned:
            self.is_stale = True
            raise
        finally:
            self.is_grading, self.started = False, None
        self.paint_result()
        self.idle_steps = self.idle_work()

    def files_of_course(self, placements: list[Placement]) -> list[str]:
        names = [name for each in placements for name in each.names]
        paths = [self.course.case_files[name] for name in names]
        with suppress(Fault):
            paths += [path for name in names for path in files_of(self.course, name)]
        return paths

    def idle_work(self) -> Iterator[None]:
        """In short steps: the line to look at, and then what makes the next save quick."""
        if (shown := self.shown()) and shown.searchable and not shown.suspects:
            [found] = self.session.with_suspects(Result(0, (shown,))).exercises
            found = found._replace(searchable=None)
            exercises = (found if each is shown else each for each in self.result.exercises)
            self.result = self.result._replace(exercises=tuple(exercises))
            if found.suspects and self.shows_result:
                self.paint_result()
        self.runner.warm([])
        self.runner.warm(["numpy"])
        with suppress(Fault):  # it is reported when that exercise is graded
            if self.focus:
                yield from KnownMistakes(self.session.exam(self.focus), self.runner).run_ahead()

    def shown(self) -> ExerciseResult | None:
        """The first that fails. Else the one just passed, or the first that is not started."""
        results = self.result.exercises
        failing = (each for each in results if each.status in ("failed", "error"))
        same = (each for each in results if each.exercise.name == self.focus)
        waiting = (each for each in results if each.status != "passed")
        return next(iter([*failing, *same, *waiting, *results]), None)

    def obey(self, key: str) -> None:
        if key == "n":
            self.go_to_next()
        elif key == "l":
            rows = progress(self.course, self.runner).rows
            group = next((row.group for row in rows if row.name == self.focus), "")
            lines = table(rows)
            self.paint(lines if len(lines) <= _room() else table(rows, group))
        elif key == "h" and self.focus:
            lines = list(hint_lines(*one_more(self.course, self.focus), terminal.width()))
            self.paint(lines[-_room() :])
        elif key == "s" and self.focus:
            self.clear()  # a statement may be longer than the screen, and is not cut
            show_exercise(self.course, self.course.load(self.focus), self.runner)
            terminal.show([[], self.footer()])
        else:
            self.paint_result()

    def go_to_next(self) -> None:
        if (name := progress(self.course, self.runner).next_after(self.focus)) is None:
            self.paint([[("No other exercise is left to pass.", "bold")]])
            return
        self.target = self.focus = name
        self.is_stale = True
        if self.saves.target != self.course.work_folder():
            self.saves = Saves(self.course.work_folder())

    def paint_result(self) -> None:
        width, shown = terminal.width(), self.shown()
        below = [line for text in self.result.faults for line in paragraph(text, "red", width, "")]
        below += [total_line(self.result)] if len(self.result.exercises) > 1 else []
        lines: list[Line] = []
        if shown:
            self.focus = name = shown.exercise.name
            if shown.status == "passed":
                below += [[], [("Passed. Press n for the next exercise.", "bold green")]]
            if shown.status == "not_started":
                lines = [
                    [(shown.exercise.title or name, "bold"), (f"  {name}: not started", "dim")],
                    [],
                    [(f"Press s to read the task. Then write it in {shown.path}, and save.", "")],
                ]
            else:
                lines = screen.fitted(shown, width, _room() - len(below))
        self.paint([*lines, *below])
        self.shows_result = True

    def paint(self, lines: list[Line]) -> None:
        page = [*lines, [], self.footer()]
        if sys.stdout.isatty():
            page = [*screen.clipped(lines, _room()), [], self.footer()]
            page = [screen.cropped(line, terminal.width()) for line in page]
        self.clear()
        terminal.show(page)

    def clear(self) -> None:
        self.shows_result = False
        if sys.stdout.isatty():
            terminal.console().clear()

    def footer(self) -> Line:
        keys = (span for k, job in _KEYS.items() for span in ((f"  {k} ", "bold"), (job, "dim")))
        return [(time.strftime("%X"), "dim"), *keys]
