"""Measures the hints on labelled wrong submissions: hints.py [CORPUS] [--output FILE]

CORPUS/labels.tsv has the columns exercise, file, verdict, lines, kind and mistake, and each file
is at CORPUS/EXERCISE/FILE. Whether a diagnosis is true takes a reader, so each is written beside
its label. Every second exercise is graded without its known mistakes and case hints, as a new one
would be. CPU time is read from /proc, so this needs Linux.
"""

import argparse
import csv
import math
import os
import statistics
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from grader.course.course import Course, find_course
from grader.grading.session import Session
from grader.intake.targets import Targets
from grader.run.runner import Runner

ROOT = Path(__file__).resolve().parent.parent


class Row(NamedTuple):
    exercise: str
    file: str
    kind: str
    lines: str
    mistake: str
    is_bare: bool  # without known mistakes and case hints
    status: str
    named: str
    is_named_rightly: bool
    milliseconds: int
    questions: str
    diagnosis: str


def cpu_seconds(runner: Runner) -> float:
    """Of the grader, its warm parents, and all the workers that they have finished with."""
    ticks = 0
    for launcher in runner.launchers.values():
        fields = Path(f"/proc/{launcher.pid}/stat").read_text().rpartition(") ")[2].split()
        ticks += sum(map(int, fields[11:15]))
    ended = os.times()
    ours = time.process_time() + ended.children_user + ended.children_system
    return ours + ticks / os.sysconf("SC_CLK_TCK")


def make_bare(name: str, session: Session) -> None:
    exam = session.exam(name)
    cases = tuple(case._replace(hint="") for case in exam.exercise.cases)
    session.exams[name] = exam._replace(exercise=exam.exercise._replace(cases=cases, mistakes=()))


def measured(
    label: dict[str, str], corpus: Path, course: Course, session: Session, is_bare: bool = False
) -> Row:
    path = corpus / label["exercise"] / label["file"]
    result = session.grade(Targets(course, [label["exercise"]]).resolve(str(path)))
    if result.faults:
        raise SystemExit(f"{path}: {result.faults[0]}")
    before = cpu_seconds(session.runner)
    [graded] = session.with_suspects(result).exercises
    spent = cpu_seconds(session.runner) - before
    named = [str(suspect.frame.line) for suspect in graded.suspects]
    return Row(
        **{key: label[key] for key in ("exercise", "file", "kind", "lines", "mistake")},
        is_bare=is_bare,
        status=graded.status,
        named=",".join(named),
        is_named_rightly=not set(named).isdisjoint(label["lines"].replace(",", " ").split()),
        milliseconds=round(1000 * spent),
        questions=" | ".join(suspect.question for suspect in graded.suspects),
        diagnosis=graded.diagnosis.sentence if graded.diagnosis else "",
    )


def share(title: str, flags: list[bool]) -> str:
    percent = f" ({sum(flags) / len(flags):.0%})" if flags else ""
    return f"{title}: {sum(flags)} of {len(flags)}{percent}"


def helped(rows: Iterable[Row]) -> list[bool]:
    return [row.is_named_rightly or bool(row.diagnosis) for row in rows]


def summary(rows: list[Row]) -> list[str]:
    wrong = [row for row in rows if row.status != "passed"]
    named = [row for row in wrong if row.named]
    times = sorted(row.milliseconds for row in wrong) or [0]
    p95 = times[math.ceil(0.95 * len(times)) - 1]
    return [
        share("Labelled wrong, and graded so", [row.status != "passed" for row in rows]),
        share("A line is named", [bool(row.named) for row in wrong]),
        share("  of single slips", [bool(row.named) for row in wrong if row.kind == "slip"]),
        share("The faulty line is among those named", [row.is_named_rightly for row in named]),
        share("A true line, or a diagnosis to judge", helped(wrong)),
        share("  with known mistakes and case hints", helped(r for r in wrong if not r.is_bare)),
        share("  without them", helped(row for row in wrong if row.is_bare)),
        f"CPU for the search, sandbox included: {statistics.median(times):g} ms median, {p95} p95",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, default=ROOT / "tests/samples/course")
    parser.add_argument("--output", type=Path, default=Path("hints.tsv"))
    parser.add_argument("--course", default=str(ROOT), help="by default, the built-in one")
    options = parser.parse_args()
    if not (table := options.corpus / "labels.tsv").is_file():
        parser.error(f"{table} does not exist")
    text = table.read_text(encoding="utf-8")
    labels = csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    course = find_course(options.course)
    with Runner() as runner:
        session = Session(course, 0, runner)
        wrong = [label for label in labels if label["verdict"] == "fail"]
        bare = sorted({label["exercise"] for label in wrong})[1::2]
        for name in bare:
            make_bare(name, session)
        rows = [
            measured(label, options.corpus, course, session, label["exercise"] in bare)
            for label in wrong
        ]
    with options.output.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t", lineterminator="\n").writerows([Row._fields, *rows])
    print(*summary(rows), f"Each diagnosis is beside its label in {options.output}.", sep="\n")


if __name__ == "__main__":
    main()
