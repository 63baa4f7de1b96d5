"""The comments by which a reference says what is given and what is solved.

One kind is `# given` on a statement's first line. The other is a block between BEGIN SOLUTION and
END SOLUTION.
"""

import ast
import re

from grader.course.definitions import Scope
from grader.fault import located

_GIVEN = re.compile(r"\s*#\s*given\s*$", re.IGNORECASE)
_BLOCK_MARK = re.compile(r"\s*#+\s*(BEGIN|END) SOLUTION\b")


def has_marks(code: bytes) -> bool:
    lines = code.decode(errors="replace").splitlines()
    return any(_GIVEN.search(line) or _BLOCK_MARK.match(line) for line in lines)


def first_line(node: ast.stmt) -> int:
    return min([node.lineno, *(each.lineno for each in getattr(node, "decorator_list", ()))])


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


class Marks:
    def __init__(self, lines: list[str], path: str) -> None:
        self.lines = lines
        self.blocks = _blocks(lines, path)

    def is_given(self, node: ast.stmt) -> bool:
        header_end = first_line(node.body[0]) - 1 if isinstance(node, Scope) else node.lineno
        header = self.lines[first_line(node) - 1 : max(header_end, node.lineno)]
        return any(_GIVEN.search(line) and _is_code(line) for line in header)

    def is_in_block(self, node: ast.stmt) -> bool:
        return any(node.lineno in block for block in self.blocks)

    def holds_block(self, node: ast.stmt) -> bool:
        """Whether it is given, but for a block inside it."""
        span = self.span(node)
        return not self.is_in_block(node) and any(block.start in span for block in self.blocks)

    def span(self, node: ast.stmt) -> range:
        """Its line numbers, with its decorators and with the END SOLUTION that follows it."""
        last = node.end_lineno or node.lineno
        stop = next((block.stop for block in self.blocks if last in block), last + 1)
        return range(first_line(node), stop)

    def unsolved(self, node: ast.stmt) -> dict[int, str]:
        """Its lines by number, without marks, and with a placeholder for each block."""
        if self.shares_a_line(node):  # the other statement may be a solution
            return {node.lineno: indent_of(self.lines[node.lineno - 1]) + ast.unparse(node)}
        kept = {}
        for number in self.span(node):
            block = next((each for each in self.blocks if number in each), None)
            if block is None:
                kept[number] = _GIVEN.sub("", self.lines[number - 1])
            elif number == block.start:
                kept[number] = self.placeholder(block)
        return kept

    def shares_a_line(self, node: ast.stmt) -> bool:
        before = self.lines[node.lineno - 1].encode()[: node.col_offset]
        after = self.lines[(node.end_lineno or node.lineno) - 1].encode()[node.end_col_offset :]
        return not hasattr(node, "body") and (bool(before.strip()) or after.lstrip()[:1] == b";")

    def placeholder(self, block: range) -> str:
        """Indented as the code is, since a comment may be indented anyhow."""
        lines = self.lines[block.start - 1 : block.stop - 1]
        return f"{indent_of(next(filter(_is_code, lines), lines[0]))}...  # your code here"


def _blocks(lines: list[str], path: str) -> list[range]:
    """Their line numbers, marks included."""
    marks = [(n, m[1]) for n, line in enumerate(lines, 1) if (m := _BLOCK_MARK.match(line))]
    for position, (number, word) in enumerate([*marks, (len(lines), "BEGIN")]):
        if word != ("END" if position % 2 else "BEGIN"):
            raise located(path, number, "BEGIN SOLUTION and END SOLUTION must alternate.")
    return [range(a, b + 1) for (a, _), (b, _) in zip(marks[::2], marks[1::2], strict=True)]


def _is_code(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")
