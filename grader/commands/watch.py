"""`grade watch`. It polls, which works on every file system and with every way of saving."""

import os
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from grader.commands.grade import rerun_command
from grader.course.folder import find_course
from grader.course.submission import SUFFIXES
from grader.course.targets import read_target
from grader.fault import Fault
from grader.grading import diagnosis  # noqa: F401 (loaded now, so that the first failure is quick)
from grader.grading.known_mistakes import KnownMistakes
from grader.grading.session import Session
from grader.report import terminal
from grader.report.lines import Line, paragraph
from grader.report.text import report
from grader.run.runner import Runner

POLL_SECONDS = 0.01
_SLOW_SECONDS = 0.5
Stamps = dict[str, tuple[int, int, int]]


class _Saved(Exception):
    pass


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
            read_target(self.course, options.name)  # a wrong name is refused at once
        self.stamps = self.look()
        self.started: float | None = None
        runner.on_tick = self.interrupt_if_saved

    def begin_session(self) -> None:
        self.course = find_course(self.options.course)
        self.session = Session(self.course, self.options.seed, self.runner)

    def rehearsals(self) -> Iterator[None]:
        """Work that can be done between saves, in short steps."""
        self.runner.warm([])
        self.runner.warm(["numpy"])
        name = self.options.name
        for each in [name] if name in self.course.case_files else self.course.names:
            with suppress(Fault):  # it is reported when that exercise is graded
                yield from KnownMistakes(self.session.exam(each), self.runner).rehearse()

    def look(self) -> Stamps:
        name, course = self.options.name, self.course
        if name in course.case_files:
            paths = [*course.work_files(name), *course.files_of(name)]
        elif name and not os.path.isdir(name):
            paths = [name]
        else:
            folder = name or course.work_folder()
            names = os.listdir(folder) if os.path.isdir(folder) else []
            paths = [
                os.path.join(folder, n) for n in names if n.endswith(SUFFIXES) and n[0] not in ".#"
            ]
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
        name = self.options.name
        if name in self.course.case_files:
            if set(changed) & set(self.course.files_of(name)):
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
                chores = self.rehearsals()  # what is done already costs nothing again
                while not self.saved():
                    if next(chores, "done") == "done":
                        time.sleep(POLL_SECONDS)

    def grade(self) -> list[Line]:
        width = terminal.width()
        try:
            result = self.session.grade([read_target(self.course, self.target)])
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
