"""Every family of edits, and the edits that they make of a program."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from grader.syntax.dependencies import names_in
from grader.syntax.edits import arithmetic, calls, indexing, names, state, statements, steps, ties
from grader.syntax.edits.building import changed, replaced
from grader.syntax.edits.sites import Changes, Family, Replacement, Site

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
    alike: dict[object, list[list[Edit]]] = {}  # the edits of each site in a group of like ones
    for site in sites:
        edits = [
            Edit(family=family, site=site, changes=_as_changes(site, new))
            for new in family.propose(site)
        ]
        yield from edits
        if edits and repeat and (likeness := _likeness(site)):
            for scope in dict.fromkeys((site.statement, site.function, None)):  # None: everywhere
                alike.setdefault((scope, likeness, len(edits)), []).append(edits)
    # Two scopes often hold the same sites.
    groups = {tuple(id(each) for each in group): group for group in alike.values()}
    for group in groups.values():
        if len(group) > 1:
            yield from map(_combined, zip(*group, strict=True))


def _as_changes(site: Site, new: Replacement | Changes) -> Changes:
    return new if isinstance(new, dict) else {site.node: new}


def _likeness(site: Site) -> object:
    """Equal for sites at which one slip is likely to have been repeated."""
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
    after = new[0] if isinstance(new, list) else new
    if isinstance(node, ast.Constant):  # a bare "1 -> 0" would not say which 1
        return f"{_brief(parent)}  ->  {_brief(_parent_with(edit.site, after))}"
    return f"{_brief(node)}  ->  {_brief(after)}"


def _parent_with(site: Site, new: ast.AST) -> ast.AST:
    old = getattr(site.parent, site.field)
    value = replaced(old, old.index(site.node), new) if isinstance(old, list) else new
    return changed(site.parent, **{site.field: value})


def _brief(node: ast.AST) -> str:
    return ast.unparse(ast.fix_missing_locations(node)).partition("\n")[0]
