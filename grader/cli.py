"""The `grade` command line. It imports a command only once it knows which one runs."""

import argparse
import importlib
import os
import sys

from grader import LATER_COMMANDS, __version__
from grader.fault import Fault

FORMATS = "text", "json", "junit", "github", "gradescope"
# Each command's module, its arguments as the help shows them, and its job.
_COMMANDS = {
    "list": ("listing", "", "the exercises, and where you stand"),
    "show": ("show", "NAME", "a statement, with examples and rules"),
    "watch": ("watch", "[NAME]", "grade again on every save"),
    "hint": ("hint", "NAME", "one more hint"),
    "debug": ("debug", "NAME", "run a failing case in the debugger"),
    "solution": ("solution", "NAME", "the reference, once you have passed"),
    "init": ("init", "DIR", "make a workspace of stubs, or add to it"),
    "reset": ("reset", "NAME", "restore a stub, and back up your work"),
    "new": ("new", "NAME", "start an exercise (instructors)"),
    "check": ("check", "[NAME...]", "prove that the cases are right and strong"),
    "export": ("export", "KIND PATH", "write a handout or a Gradescope autograder"),
    "class": ("whole_class", "DOWNLOAD... --out DIR", "grade a whole class"),
    "help": ("", "[COMMAND]", "where to start, or one command's options"),
}
_EXIT_CODES = "exit codes: 0 all passed; 1 something did not; 2 the command or course is at fault"
_START = """\
To start:  grade init my-exercises && cd my-exercises && grade watch

  grade                              grade all your work in exercises/
  grade NAME                         grade one exercise, assignment or file
"""
_MORE = "Options: grade --help, grade help COMMAND. In Jupyter: from grader import grade"


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def _command_lines() -> list[str]:
    return [f"  grade {f'{name} {usage}':28} {job}" for name, (_, usage, job) in _COMMANDS.items()]


def _parser(command: str | None) -> argparse.ArgumentParser:
    listed = _command_lines()
    parser = argparse.ArgumentParser(
        prog=f"grade {command}" if command else "grade",
        description=_COMMANDS[command][2] if command else "Grade numerical and ML exercises.",
        epilog=None if command else "\n".join(["other commands:", *listed, "", _EXIT_CODES]),
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=80),
    )
    _add_shared_options(parser, command)
    _add_own_arguments(parser, command)
    return parser


def _add_shared_options(parser: argparse.ArgumentParser, command: str | None) -> None:
    add = parser.add_argument
    add("--course", metavar="DIR", help="default: the nearest course, else the built-in one")
    if command in (None, "watch", "check", "debug"):
        add("--seed", metavar="N", type=int, default=0, help="for generated cases (default: 0)")
    if command in (None, "export", "class"):
        only = "only this one" if command else "only this one, or the one that the files answer"
        add("--exercise", metavar="NAME", action="append", default=[], help=f"{only}; repeatable")
    if command in (None, "class"):
        add("--no-sandbox", action="store_true", help="allow strangers' code to run unconfined")
    if command in (None, "watch", "class"):
        add("--no-hints", dest="hints", action="store_false", help="no diagnosis, no faulty line")
    if command in ("init", "export"):
        add("--notebook", action="store_true", help="a notebook for each assignment, as its stubs")


def _add_own_arguments(parser: argparse.ArgumentParser, command: str | None) -> None:
    add = parser.add_argument
    if command is None:
        add("--reveal", action="store_true", help="show hidden cases too (instructors)")
        add(
            "targets",
            nargs="*",
            metavar="TARGET",
            help="an exercise's name, a .py or .ipynb file, or a folder (default: exercises/)",
        )
        add("--case", metavar="TEXT", help="only the case of this name, or those that contain it")
        add("--format", choices=FORMATS, default="text")
        add("--output", metavar="FILE", help="write the result to this file")
        add("--hand-in", metavar="DIR", help="grade all that one learner handed in, as CI should")
        add("--version", action="version", version=f"eigengrade {__version__}")
    elif command in ("show", "reset", "new"):
        add("name", metavar="NAME")
    elif command == "debug":
        add("name", metavar="NAME", nargs="?")
        add("--case", metavar="TEXT", help="default: the failing case that the report details")
    elif command in ("watch", *LATER_COMMANDS):
        add("name", metavar="COMMAND" if command == "help" else "NAME", nargs="?")
    elif command == "init":
        add("folder", metavar="DIR")
    elif command == "check":
        add("names", metavar="NAME", nargs="*", help="default: every exercise")
    elif command == "export":
        add("kind", choices=("student", "gradescope"))
        add("path", metavar="PATH", help="a folder for student, a .zip for gradescope")
    elif command == "class":
        add("downloads", metavar="DOWNLOAD", nargs="+", help="a folder, zip or tar, as downloaded")
        add("--out", metavar="DIR", required=True, help="for the results; run again to resume")
        layouts = "canvas moodle gradescope blackboard brightspace folders files sections"
        add("--layout", metavar="KIND", choices=layouts.split(), help=f"if in doubt: {layouts}")
        add("--due", metavar="TIME", help='mark work after this as late: "2026-10-01 23:59"')
        add("--roster", metavar="FILE", help="the platform's sheet, to fill in as upload.csv")
        add("--column", metavar="TEXT", help="the assignment's column in that sheet")
        add("--scale", action="store_true", help="convert totals to that column's maximum")
        add("--reveal", action="store_true", help="show hidden cases in report.html")
        add("--jobs", metavar="N", type=_positive, help="default: one for each core")
        add("--seed", metavar="N", type=int, help="default: drawn once for each output folder")
        add("--dask", metavar="ADDRESS", help="grade on the Dask cluster with this scheduler")


def _take_command(arguments: list[str]) -> str | None:
    """Remove the command's name, if there is one. Only --course may come before it."""
    position = 0
    if arguments and arguments[0] == "--course":
        position = 2
    elif arguments and arguments[0].startswith("--course="):
        position = 1
    is_named = position < len(arguments) and arguments[position] in _COMMANDS
    return arguments.pop(position) if is_named else None


def _run(arguments: list[str]) -> int:
    command = _take_command(arguments)
    options = _parser(command).parse_intermixed_args(arguments)
    if command in LATER_COMMANDS and options.name is None:
        _refuse_namesake(command, options.course)
        if command != "help":
            raise Fault(f"Name the exercise: grade {command} NAME. `grade list` has them all.")
    if command == "help":
        print(_help(options.name), end="")
        return 0
    if command is None:
        from grader.commands.head_start import head_start

        options.started = head_start(options)
    module = _COMMANDS[command][0] if command else "grade"
    code: int = importlib.import_module(f"grader.commands.{module}").run(options)
    return code


def _refuse_namesake(command: str, course: str | None) -> None:
    from grader.course.course import find_course

    try:
        is_taken = find_course(course).is_known(command)
    except Fault:  # help must not depend on a sound course
        return
    if is_taken:
        raise Fault(
            f"`grade {command}` is a command, and this course has an exercise or assignment of "
            f"that name too. Grade that with: grade --exercise {command}"
        )


def _help(command: str | None) -> str:
    if command is None:
        return "\n".join([_START, "commands:", *_command_lines(), "", _MORE, ""])
    if command not in _COMMANDS:
        raise Fault(f"There is no command {command!r}. For an exercise: grade show {command}")
    return _parser(command).format_help()


def main(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        # Nothing may wait in a buffer, since __main__ ends the process without flushing.
        stream.reconfigure(errors="backslashreplace", line_buffering=True)  # type: ignore[union-attr]
    try:
        code = _run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        code = 130  # as a shell reports SIGINT
    except BrokenPipeError:  # as in `grade | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = 141  # as a shell reports SIGPIPE
    except (Fault, OSError) as fault:
        from grader.report.lines import inert

        print(f"grade: {inert(str(fault))}", file=sys.stderr)
        code = 2
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        print("grade: this is a bug in eigengrade, not in your code.", file=sys.stderr)
        code = 2
    return code
