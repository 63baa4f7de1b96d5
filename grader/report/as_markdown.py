"""Statements and hints for a notebook. The course wrote them, so their Markdown and LaTeX stand."""

import re
from collections.abc import Sequence

from grader.model.exercise import Case, Exercise
from grader.report.code import case_lines
from grader.report.lines import fence_for
from grader.report.statement import NO_HINTS, answer_lines, labels, rule_sentences, signature

_WIDTH = 88


def statement(exercise: Exercise, cases: Sequence[Case]) -> str:
    blocks = [
        f"## {exercise.title or exercise.name}",
        " · ".join([*(f"`{signature(d)}`" for d in exercise.definitions), *labels(exercise)]),
        exercise.statement.strip(),
        *(block for case in cases for block in _example(exercise, case)),
        "**Rules**",
        "\n".join(f"- {_literal(fact)}" for fact in rule_sentences(exercise)),
    ]
    return "\n\n".join(filter(None, blocks))


def hints(texts: Sequence[str], total: int) -> str:
    blocks = (f"**Hint {number} of {total}**\n\n{text}" for number, text in enumerate(texts, 1))
    return "\n\n".join(blocks) or NO_HINTS


def _example(exercise: Exercise, case: Case) -> list[str]:
    first, *rest = [case.raises] if case.raises else answer_lines(case, _WIDTH - 10)
    answer = [f"# {'raises' if case.raises else 'returns'} {first}", *(f"# {r}" for r in rest)]
    code = "\n".join([*case_lines(exercise, case, _WIDTH), *answer])
    fence = fence_for(code)
    return [
        f"**Example: {_literal(case.name)}**",
        f"{fence}python\n{code}\n{fence}",
        case.explanation.strip(),
    ]


def _literal(text: str) -> str:
    return re.sub(r"[\\*_<\[$]", r"\\\g<0>", text)
