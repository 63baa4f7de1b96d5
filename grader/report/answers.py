"""Expected beside actual, with the differing entries marked."""

from itertools import islice

from grader.course.model import Rule, Value
from grader.judge.compare import Mismatch, rounded
from grader.judge.values import (
    describe,
    digits_to_tell,
    is_matrix,
    is_number,
    leaves,
    mapped,
    real,
    shape,
    spell,
    spell_path,
)
from grader.report.calls import value_lines
from grader.report.lines import Line, counted

MAX_ROWS = 12
_BAR = 30
_EQUIVALENCES = {
    "sign": "either overall sign",
    "column_sign": "either sign for each column",
    "row_sign": "either sign for each row",
    "order": "any order",
    "relabeling": "any names for the labels",
}


def describe_rule(rule: Rule) -> str:
    if rule.check:
        return "any answer that the exercise's own check accepts"
    facts = _facts(rule)
    for key, part in rule.parts.items():
        if own := [fact for fact in describe_rule(part).split("; ") if fact not in facts]:
            coupled = f", together with part {part.signs_with}" * (part.signs_with is not None)
            facts.append(f"part {key}: {', '.join(own)}{coupled}")
    return "; ".join(facts)


def _facts(rule: Rule) -> list[str]:
    terms = [f"{rule.atol:g}"] * bool(rule.atol) + [f"{rule.rtol:g} x |expected|"] * bool(rule.rtol)
    facts = [f"within {' + '.join(terms)}" if terms else "exact"]
    if rule.decimals is not None:
        facts.append(f"rounded to {counted(rule.decimals, 'decimal')}")
    if rule.up_to and not rule.parts:
        facts.append(_EQUIVALENCES[rule.up_to])
    if rule.ties:
        facts.append("tied columns may be any independent unit vectors of their eigenspace")
    return facts


def side_by_side(
    mismatch: Mismatch, actual: Value, rule: Rule, width: int, draw: str | None
) -> list[Line]:
    found = mismatch.differences
    target = rounded(mismatch.target, rule)
    if not found or any(d.kind == "shape" for d in found) or not isinstance(target, list | dict):
        digits = 6 if isinstance(target, list | dict) else digits_to_tell(target, actual)
        digits = digits if is_number(target) and is_number(actual) else 6
        return [
            *_whole("expected", target, digits, width, "green"),
            *_whole("actual", actual, digits, width, "red"),
        ]
    wrong = {difference.path for difference in found}
    shown = [d for d in found[:MAX_ROWS] if is_number(d.expected) and is_number(d.actual)]
    digits = max((digits_to_tell(_at(target, d.path), d.actual) for d in shown), default=6)
    if is_matrix(target) and len(target) <= MAX_ROWS and len(target[0]) <= MAX_ROWS:
        grids = _grids(target, actual, wrong, digits)
        if max(sum(len(text) for text, _ in line) for line in grids) <= width:
            return grids
    lines = _listing(target, actual, [difference.path for difference in found], digits)
    if (
        draw == "bars"
        and isinstance(target, list)
        and len(shape(target) or ()) == 1
        and len(target) <= MAX_ROWS
    ):
        lines += [[], *_bars(target, actual)]
    return lines


def _at(value: Value, path: tuple[object, ...]) -> Value:
    for key in path:
        value = value[key]
    return value


def _whole(label: str, value: Value, digits: int, width: int, style: str) -> list[Line]:
    short = mapped(lambda x: float(spell(x, digits)) if type(x) is float else x, value)
    rows = value_lines(short, width - 10)
    if len(rows) > 5:
        rows = [*rows[:4], f"    ... ({describe(value)})"]
    return [[(f"{label if not i else '':10}", "dim"), (row, style)] for i, row in enumerate(rows)]


def _grids(target: Value, actual: Value, wrong: set[tuple[object, ...]], digits: int) -> list[Line]:
    ours, theirs = ([[spell(x, digits) for x in row] for row in m] for m in (target, actual))
    cell = max(len(text) for matrix in (ours, theirs) for row in matrix for text in row)
    half = max((cell + 2) * len(ours[0]), 10) + 3
    lines: list[Line] = [[(f"{'expected':{half}}actual", "dim")]]
    for i, (left, right) in enumerate(zip(ours, theirs, strict=True)):
        line: Line = [(f"{''.join(f'{text:>{cell}}  ' for text in left):{half}}", "green")]
        for j, text in enumerate(right):
            marked = (i, j) in wrong
            line.append((f"{text:>{cell}}{'*' if marked else ' '} ", "bold red" if marked else ""))
        lines.append(line)
    return lines


def _listing(
    target: Value, actual: Value, wrong: list[tuple[object, ...]], digits: int
) -> list[Line]:
    paths = [path for path, _ in islice(leaves(target), MAX_ROWS + 1)]
    if abridged := len(paths) > MAX_ROWS:
        paths = wrong[:MAX_ROWS]
    rows = [("entry", "expected", "actual")]
    rows += [
        (spell_path(p), spell(_at(target, p), digits), spell(_at(actual, p), digits)) for p in paths
    ]
    first, second = (max(len(row[column]) for row in rows) + 3 for column in (0, 1))
    lines: list[Line] = [[(f"{rows[0][0]:{first}}{rows[0][1]:{second}}{rows[0][2]}", "dim")]]
    for path, (entry, ours, theirs) in zip(paths, rows[1:], strict=True):
        mark = (f"{theirs}*", "bold red") if path in wrong else (theirs, "")
        lines.append([(f"{entry:{first}}", "dim"), (f"{ours:{second}}", "green"), mark])
    if abridged:
        more = f"the first {MAX_ROWS} of " * (len(wrong) > MAX_ROWS)
        lines.append([(f"(only {more}the entries that differ)", "dim")])
    return lines


def _bars(target: list[Value], actual: list[Value]) -> list[Line]:
    sizes = [[x if abs(x) < 1e300 else 0 for x in map(real, side)] for side in (target, actual)]
    scale = _BAR / (max(abs(x) for side in sizes for x in side) or 1)
    return [
        [
            (f"{f'[{i}]' if side == 0 else '':5}{label:10}", "dim"),
            (_bar(sizes[side][i] * scale), style),
        ]
        for i in range(len(target))
        for side, (label, style) in enumerate([("expected", "green"), ("actual", "red")])
    ]


def _bar(length: float) -> str:
    blocks = "█" * round(min(_BAR, abs(length)))
    return f"{blocks} negative" if blocks and length < 0 else blocks or "·"
