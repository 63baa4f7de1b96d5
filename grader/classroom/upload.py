"""The roster with its one column filled in, and Moodle's feedback zip."""

import io
import re
import zipfile
from collections.abc import Callable, Sequence
from typing import NamedTuple

from grader.classroom.grades import Grade, Gradebook, shown
from grader.classroom.learners import Learner
from grader.classroom.pairing import Pairing, pair
from grader.classroom.roster import Person, Roster
from grader.classroom.sheet import number_if_any
from grader.fault import Fault
from grader.report.lines import counted

_ABOVE_MAXIMUM = {
    "canvas": "kept: Canvas counts the rest as extra credit",
    "blackboard": "kept: Blackboard counts the rest as extra credit",
    "brightspace": "kept, but Brightspace will cap it unless the item is set to Can Exceed",
    "moodle": "capped, since Moodle would skip it. To give a bonus, raise the maximum grade",
}


class Plan(NamedTuple):
    """All that can go wrong with an upload is found in making this, before anyone is graded."""

    roster: Roster
    pairing: Pairing
    factor: float  # from our points to the column's


class Upload(NamedTuple):
    content: bytes
    summary: str
    warnings: list[str]
    absent: list[str]  # the names of those who handed in nothing


def plan_upload(roster: Roster, learners: Sequence[Learner], max_total: float, scale: bool) -> Plan:
    path = roster.sheet.path
    title, most = roster.column.title, roster.column.max_score
    if scale and not (most and max_total):
        raise Fault(f"--scale needs a maximum, and {path} gives none for {title}.")
    if most and most < max_total and not scale:
        raise Fault(
            f"{title} is out of {shown(most)} in {path}, but this work is out of "
            f"{shown(max_total)}. Add --scale to convert, or change the maximum on the platform."
        )
    factor = most / max_total if scale and most else 1
    return Plan(roster=roster, pairing=pair(roster, learners), factor=factor)


def fill(plan: Plan, book: Gradebook) -> Upload:
    roster, pairing, position = plan.roster, plan.pairing, plan.roster.column.position
    grades = {grade.row.learner.slug: grade for grade in book.grades}
    scores: dict[int, float] = {}  # by line of the roster
    absent, excused = list(pairing.absent), []
    for person, slug in pairing.pairs:
        if _handed_in_nothing(grades[slug]):
            absent.append(person)
        elif person.record.cell(position).upper() == "EX":
            excused.append(person.name)
        else:
            scores[person.record.line] = round(grades[slug].total * plan.factor, 2)
    warnings = [f"Not in upload.csv: {problem}" for problem in pairing.problems]
    if excused:
        warnings.append(f"Excused, and left so: {'; '.join(excused)}.")
    warnings += _on_scale(plan, book.max_total)
    warnings += _keep_in_range(scores, roster)
    if replaced := sum(_replaces_a_grade(person, position, scores) for person, _ in pairing.pairs):
        warnings.append(f"upload.csv changes {counted(replaced, 'grade')} that the roster had.")
    separator = _decimal_separator(roster)
    values = {line: shown(score).replace(".", separator) for line, score in scores.items()}
    return Upload(
        content=roster.sheet.filled(position, values),
        summary=_summary(plan, len(values)),
        warnings=warnings,
        absent=[person.name or " ".join(person.school_ids).strip() for person in absent],
    )


def _on_scale(plan: Plan, max_total: float) -> list[str]:
    title, most = plan.roster.column.title, plan.roster.column.max_score or 0
    if plan.factor != 1:
        return [f"Grades were scaled from {shown(max_total)} to {shown(most)}."]
    if most > max_total:
        return [
            f"{title} is out of {shown(most)}, and this work is out of "
            f"{shown(max_total)}. Points were entered as they are; --scale converts them."
        ]
    return []


def _summary(plan: Plan, entered: int) -> str:
    roster, by_name = plan.roster, plan.pairing.by_name
    aside = f" ({by_name:,} matched by name alone)" if by_name else ""
    return (
        f"For {roster.platform.title()}: {counted(entered, 'grade')}{aside} in the column "
        f"{roster.sheet.header.cell(roster.column.position)}."
    )


def _handed_in_nothing(grade: Grade) -> bool:
    return not (grade.row.learner.has_files or grade.changes)


def _keep_in_range(scores: dict[int, float], roster: Roster) -> list[str]:
    """Changes the scores that the platform would refuse, and returns the warnings."""
    said = []
    most = roster.column.max_score
    if most and (above := [line for line, score in scores.items() if score > most]):
        fate = _ABOVE_MAXIMUM[roster.platform]
        said.append(f"{counted(len(above), 'grade')} above {shown(most)}. Each was {fate}.")
        if roster.platform == "moodle":
            scores.update(dict.fromkeys(above, most))
    if below := [line for line, score in scores.items() if score < 0]:
        said.append(f"{counted(len(below), 'grade')} below 0. Each was entered as 0.")
        scores.update(dict.fromkeys(below, 0))
    return said


def _decimal_separator(roster: Roster) -> str:
    """The one in the sheet's own numbers. A sheet with semicolons has them to make room for `,`."""
    cells = [
        roster.column.max_text,
        *(p.record.cell(roster.column.position) for p in roster.people),
    ]
    used = (found[1] for cell in cells if (found := re.fullmatch(r"\d+([.,])\d+", cell)))
    return next(used, "," if roster.sheet.delimiter == ";" else ".")


def _replaces_a_grade(person: Person, column: int, scores: dict[int, float]) -> bool:
    old = number_if_any(person.record.cell(column))
    return old is not None and old != scores.get(person.record.line, old)


def feedback_zip(plan: Plan, feedback: Callable[[str], str]) -> bytes:
    """Named from the worksheet, since a group's id in the download could be a stranger's."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for person, slug in plan.pairing.pairs:
            name = re.sub(r"[\W_]+", " ", person.name).strip() or "Participant"
            folder = f"{name}_{person.platform_id}_assignsubmission_file_"
            archive.writestr(f"{folder}/feedback.txt", feedback(slug))
    return buffer.getvalue()
