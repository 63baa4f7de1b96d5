"""`grade watch`. It polls, which works on every file system and with every way of saving."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from grader.commands.grade import rerun_command
from grader.course.course import find_course
from grader.course.files import walk
from grader.course.fingerprint import files_of
from grader.course.sources import SUFFIXES
from grader.diagnose import detectors  # noqa: F401 (loaded now, so that the first failure is quick)
from grader.diagnose.known_mistakes import KnownMistakes
from grader.fault import Fault
from grader.grading.grader import Options
from grader.grading.session import Session
from grader.intake.targets import Targets
from grader.report import terminal
from grader.report.lines import Line, paragraph
from grader.report.text import report
from grader.run.runner import Runner

POLL_SECONDS = 0.01
_SLOW_SECONDS = 0.5
Stamps = dict[str, tuple[int, int, int]]


class _Saved(BaseException):
    """Like Ctrl-C, it must get past the handlers that guard a grade from its diagnosis."""


def run(options: Namespace) -> int:
    with suppress(KeyboardInterrupt), Runner() as runner:
        _Watcher(options, runner).watch()
    return 0


class _Watcher:
    def __init__(self, options: Namespace, runner: Runner) -> None:
        self.options, self.runner = options, runner
        self.begin_session()
        self.target: str | None = options.name
        if options.name:
            Targets(self.course).resolve(options.name)  # a wrong name is refused at once
        self.stamps = self.look()
        self.started: float | None = None
        runner.on_tick = self.interrupt_if_saved

    def begin_session(self) -> None:
        self.course = find_course(self.options.course)
        self.session = Session(
            self.course, self.options.seed, self.runner, Options(self.options.hints)
        )
        self.course_files = self.files_of_course()

    def names(self) -> list[str]:
        """The exercises that are watched by name, if any are."""
        name = self.options.name
        return self.course.expand([name]) if name and self.course.is_known(name) else []

    def files_of_course(self) -> list[str]:
        paths = [self.course.case_files[name] for name in self.names()]
        with suppress(Fault):
            paths += [path for name in self.names() for path in files_of(self.course, name)]
        return paths

    def chores(self) -> Iterator[None]:
        """Work that can be done between saves, in short steps."""
        self.runner.warm([])
        self.runner.warm(["numpy"])
        for each in self.names() or self.course.names:
            with suppress(Fault):  # it is reported when that exercise is graded
                yield from KnownMistakes(self.session.exam(each), self.runner).run_ahead()

    def look(self) -> Stamps:
        target = None if self.names() else self.options.name
        if target and not os.path.isdir(target):
            paths = [target]
        else:
            folder = target or self.course.work_folder()
            names = (name for name, _ in walk(folder) if name.endswith(SUFFIXES) and name[0] != "#")
            paths = [*(os.path.join(folder, name) for name in names), *self.course_files]
        stamps = {}
        for path in paths:
            with suppress(OSError):  # some editors remove the file for a moment
                status = os.stat(path)
                stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps

    def saved(self) -> bool:
        now = self.look()
        changed = [path for path in now if now[path] != self.stamps.get(path)]
        self.stamps = now
        if self.names():
            if set(changed) & set(self.course_files):
                self.begin_session()
        elif changed:
            self.target = max(changed, key=now.__getitem__)
        return bool(changed)

    def interrupt_if_saved(self) -> None:
        if self.saved():
            raise _Saved
        if self.started and time.monotonic() - self.started > _SLOW_SECONDS:
            self.started = None
            terminal.show([[("Still running. Saving again starts over.", "yellow")]])

    def watch(self) -> None:
        while True:
            with suppress(_Saved):
                self.started = time.monotonic()
                self.paint(self.grade())
                self.started = None
                chores = self.chores()  # what is done already costs nothing again
                while not self.saved():
                    if next(chores, "done") == "done":
                        time.sleep(POLL_SECONDS)

    def grade(self) -> list[Line]:
        width = terminal.width()
        try:
            result = self.session.grade(Targets(self.course).resolve(self.target))
        except Fault as fault:
            return paragraph(str(fault), "red", width, "")
        lines = report(result, width, partial(rerun_command, result, self.options))
        return lines + [
            line for fault in result.faults for line in paragraph(fault, "red", width, "")
        ]

    def paint(self, lines: list[Line]) -> None:
        if sys.stdout.isatty():
            terminal.console().clear()
        watched = self.options.name or self.course.work_folder()
        footer = f"{time.strftime('%X')}  Watching {watched}. Ctrl-C stops."
        terminal.show([*lines, [], [(footer, "dim")]])
