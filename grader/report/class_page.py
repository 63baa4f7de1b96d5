"""report.html, written a piece at a time so that a large class is never in memory whole."""

import html
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import mean, median

from grader.report.lines import counted, one_line, points
from grader.report.tally import Mark, Row, Tally

_UNDIAGNOSED = {
    "failed": "failed with no diagnosis",
    "error": "handed in a file that does not load",
    "not_started": "did not start",
    "missing": "handed in nothing",
}


def _text(text: str) -> str:
    return html.escape(one_line(text))


def page(
    tally: Tally, seed: int, unplaced: Sequence[str], feedback: Callable[[str], str]
) -> Iterator[str]:
    template = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    head, tail = template.split("<!-- body -->")
    totals, most = [row.total for row in tally.rows], sum(tally.max_scores.values())
    yield head
    yield (
        f"<h1>Class report</h1><p class=dim>{counted(len(totals), 'learner')} · mean "
        f"{points(mean(totals))} and median {points(median(totals))} of {points(most)} "
        f"· seed {seed}</p>"
    )
    yield from _histogram(totals, most)
    for name in tally.max_scores:
        yield from _exercise(tally, name)
    yield from _notes(tally, unplaced)
    yield "<h2>Learners</h2>"
    yield '<input type=search aria-label=Filter placeholder="Filter by name, id or mistake">'
    for number, row in enumerate(tally.rows):
        yield _learner(number, row, feedback(row.slug))
    yield tail


def _link(number: int, row: Row) -> str:
    return f'<a href="#l{number}">{_text(row.student)}</a>'


def _histogram(totals: list[float], most: float) -> Iterator[str]:
    bins = Counter(min(10, int(10 * total / most + 1e-9)) if most else 0 for total in totals)
    yield "<h2>Scores</h2><div class=histogram>"
    for n in range(11):
        height, label = (
            8 * bins[n] / max(bins.values()),
            "100%+" if n == 10 else f"{10 * n}-{10 * n + 9}%",
        )
        yield f'<div>{bins[n]:,}<i style="height:{height:.2f}rem"></i>'
        yield f"<span class=dim>{label}</span></div>"
    yield "</div>"


def _group(mark: Mark) -> str | None:
    return mark.mistake or _UNDIAGNOSED.get(mark.status)


def _exercise(tally: Tally, name: str) -> Iterator[str]:
    marks = [row.marks[name] for row in tally.rows]
    passed = sum(mark.status == "passed" for mark in marks)
    ran = passed + sum(mark.status == "failed" for mark in marks)
    facts = [
        f"{passed:,} passed ({passed / len(marks):.0%})",
        f"mean {points(mean(m.score for m in marks))}",
    ]
    if name in tally.with_bonus:
        earned = sum(mark.bonus > 0 for mark in marks)
        facts.append(f"{earned:,} earned the bonus ({earned / len(marks):.0%})")
    yield f"<h2>{_text(name)}</h2><p class=dim>{' · '.join(facts)}</p><div class=columns><div>"
    groups: dict[str, list[int]] = {}
    for number, mark in enumerate(marks):
        if group := _group(mark):
            groups.setdefault(group, []).append(number)
    yield "<h3>Mistakes</h3>" + "<p>None.</p>" * (not groups)
    for group, members in sorted(groups.items(), key=lambda item: -len(item[1])):
        links = ", ".join(_link(number, tally.rows[number]) for number in members)
        yield f"<details><summary>{len(members):,} {_text(group)}</summary><p>{links}</p></details>"
    yield "</div><div>"
    if ran:
        yield f"<h3>Failure rate, among the {ran:,} whose code ran</h3><table>"
        for case, count in tally.failures[name].items():
            rate = f"{count / ran:.0%}"
            yield f'<tr><td>{_text(case)}<td>{rate}<td><i style="width:{rate}"></i>'
        yield "</table>"
    yield "</div></div>"


def _notes(tally: Tally, unplaced: Sequence[str]) -> Iterator[str]:
    noted = [(number, row) for number, row in enumerate(tally.rows) if row.notes]
    if noted or unplaced:
        yield "<h2>Files that were not graded</h2>"
        yield from (f"<p>{_text(note)}</p>" for note in unplaced)
    if noted:
        yield f"<details><summary>From {counted(len(noted), 'learner')}</summary>"
        yield from (f"<p>{_link(n, row)}: {_text(' '.join(row.notes))}</p>" for n, row in noted)
        yield "</details>"


def _learner(number: int, row: Row, feedback: str) -> str:
    troubles = dict.fromkeys(filter(None, map(_group, row.marks.values())))
    standing = (
        f"<span class=dim>{_text('; '.join(troubles))}</span>"
        if troubles
        else "<span class=passed>passed</span>"
    )
    return (
        f"<details class=learner id=l{number}><summary><b>{_text(row.student)} "
        f"<small class=dim>{_text(row.id)}</small></b><span>{points(row.total)}</span>{standing}"
        f"</summary><pre>{html.escape(feedback)}</pre></details>\n"
    )
