"""Every family of edits, and the edits that they make of a program."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from grader.syntax.dependencies import names_in
from grader.syntax.edits import arithmetic, calls, indexing, names, state, statements, steps, ties
from grader.syntax.edits.sites import Changes, Family, Site

_GROUPS = calls, ties, arithmetic, indexing, names, state, statements, steps
FAMILIES = {family.name: family for group in _GROUPS for family in group.FAMILIES}
_dump = cache(ast.dump)


class Edit(NamedTuple):
    family: Family
    site: Site
    changes: Changes
    is_repeated: bool = False  # at each place that is like its site


def edits_of(sites: Sequence[Site], family: Family, repeat: bool) -> Iterator[Edit]:
    """With `repeat`, each edit is also made at all its like places at once."""
    alike: dict[object, list[list[Edit]]] = {}
    for site in sites:
        edits = [
            Edit(family, site, new if isinstance(new, dict) else {site.node: new})
            for new in family.propose(site)
        ]
        yield from edits
        if edits and repeat and (likeness := _likeness(site)):
            for scope in dict.fromkeys((site.statement, site.function, None)):
                alike.setdefault((scope, likeness, len(edits)), []).append(edits)
    groups = {tuple(id(each) for each in group): group for group in alike.values()}
    for group in groups.values():
        if len(group) > 1:
            yield from map(_combined, zip(*group, strict=True))


def _likeness(site: Site) -> object:
    match node := site.node:
        case ast.Attribute(_, member):
            return member
        case ast.Call(ast.Attribute(_, member), _, keywords):
            return member, *map(ast.dump, keywords)
        case ast.Compare(ops=[op]) | ast.AugAssign(op=op):
            return type(op)
        case ast.Assign([ast.Attribute(_, member)], value):
            return ast.Assign, member, isinstance(value, ast.Constant)
        case ast.Assign([ast.Name(variable)], ast.BinOp() as value):
            return ast.Assign, site.parent, variable in names_in(value)  # as two averages are
        case ast.Constant(value):
            return value, type(site.parent), getattr(site.parent, "arg", None)
        case ast.Name(variable):
            return variable, site.function
        case ast.expr():
            return _dump(node)
    return None


def _combined(edits: Iterable[Edit]) -> Edit:
    first, *others = edits
    changes = dict(first.changes)
    for other in others:
        changes |= other.changes
    return first._replace(changes=changes, is_repeated=True)


def describe(edit: Edit) -> str:
    """For an author's eyes only."""
    node, parent = edit.site.node, edit.site.parent
    new = edit.changes[node]
    before, after = node, new[0] if isinstance(new, list) else new
    if isinstance(node, ast.Constant):  # a bare "1 -> 0" would not say which 1
        fields = {
            field: [after if each is node else each for each in value]
            if isinstance(value, list)
            else (after if value is node else value)
            for field, value in ast.iter_fields(parent)
        }
        return f"{_brief(parent)}  ->  {_brief(type(parent)(**fields))}"
    return f"{_brief(before)}  ->  {_brief(after)}"


def _brief(node: ast.AST) -> str:
    return ast.unparse(ast.fix_missing_locations(node)).partition("\n")[0]
