"""`grade list`. The usual call reads a cache, and imports next to nothing."""

from argparse import Namespace

from grader.course.folder import find_folder
from grader.practice.progress import Row, progress
from grader.report.lines import Line, paragraph
from grader.report.terminal import show, width

_STYLES = {"passed": "green", "failed": "red", "error": "red", "broken": "bold red"}


def run(options: Namespace) -> int:
    course = find_folder(options.course)
    found = progress(course)
    lines = table(found.rows)
    for problem in found.faults:
        lines += paragraph(problem, "red", width(), "")
    lines.append([(f"{_tally(found.rows)}.", "bold")])
    if name := found.next_after():
        step = "grade init my-exercises" if course.home is None else f"grade show {name}"
        if any(row.name == name and row.status == "missing" for row in found.rows):
            step = f"grade reset {name}"
        lines[-1] += [("  Next:  ", "dim"), (step, "cyan")]
    show(lines)
    return 2 if found.faults else 0


def table(rows: list[Row], only: str | None = None) -> list[Line]:
    """With `only`, every other group takes one line."""
    groups: dict[tuple[str, str], list[Row]] = {}
    for row in rows:
        groups.setdefault((row.group, row.assignment), []).append(row)
    cells = {row: (row.name, row.difficulty, row.minutes and f"{row.minutes} min") for row in rows}
    widths = [max((len(each[i]) for each in cells.values()), default=0) + 2 for i in range(3)]
    lines: list[Line] = []
    for (title, assignment), group in groups.items():
        key = f" ({assignment})" if assignment not in ("", title) else ""
        lines.append([(title, "bold"), (f"{key}  {_tally(group)}", "dim")])
        for row in group if only in (None, title) else ():
            name, difficulty, minutes = cells[row]
            standing = f"{row.status.replace('_', ' ')} {row.score}".rstrip()
            lines.append(
                [
                    (f"  {name:{widths[0]}}", ""),
                    (f"{difficulty:{widths[1]}}{minutes:{widths[2]}}", "dim"),
                    (standing, _STYLES.get(row.status, "dim")),
                ]
            )
        if only is None:
            lines.append([])
    return lines


def _tally(rows: list[Row]) -> str:
    return f"{sum(row.status == 'passed' for row in rows)} of {len(rows)} passed"
