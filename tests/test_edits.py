"""The edits must cope with any Python, and must do nothing while they are switched off."""

import ast
import builtins
import warnings

import pytest
from harness import ROOT

from grader.syntax.edits.families import FAMILIES, edits_of
from grader.syntax.edits.sites import Evidence, sites_in
from grader.syntax.edits.switches import ACTIVE, STEP, Switchboard

AWKWARD = '''\
def f(xs, *rest, scale=2, seen=[], **options):
    """Text."""
    total: int = 0
    first, *others = xs
    def add(x):
        nonlocal total
        total += x * scale
    for x in xs[::-1]:
        try:
            match x:
                case 1 | -1:
                    continue
                case int(n) if (half := n // 2) > 1:
                    add(half)
        except (KeyError, ValueError):
            break
        finally:
            pass
    else:
        while (left := len(others)):
            if left > 9:
                continue
            total += 1
            del others[0]
    assert total >= 0, "negative"
    return f"{total:>{scale}}", {k: v for k, v in zip(xs, [*xs]) if k}, (lambda y: -y)(first)
'''


def switched_on_everything(statement):
    variables = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    kinds = {"xs": {"collection"}, "scale": {"number"}, "data": {"array"}, "x": {"array", "number"}}
    evidence = Evidence(
        lines=range(10**6),
        kinds={name: kinds[name] for name in kinds.keys() & variables},
        defined={"np", *vars(builtins)},
        modules={"np"},
        constants=[],
        functions=["f"],
        numpy="np",
    )
    sites = list(sites_in(statement, evidence))
    edits = [edit for family in FAMILIES.values() for edit in edits_of(sites, family, repeat=True)]
    module = ast.Module([Switchboard(dict(enumerate(edits))).wired(statement)], [])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", SyntaxWarning)
        return compile(module, "edited", "exec")


def test_edits_that_are_switched_off_change_nothing():
    plain, edited = {}, {ACTIVE: set(), STEP: lambda: None}
    exec(AWKWARD, plain)
    exec(switched_on_everything(ast.parse(AWKWARD).body[0]), edited)
    assert edited["f"]([1, 9, 0, 4]) == plain["f"]([1, 9, 0, 4])


@pytest.mark.parametrize("name", ["solutions/plain/kmeans.py", "solutions/pca.py"])
def test_the_original_tree_is_left_as_it_was(name):
    tree = ast.parse((ROOT / name).read_text())
    before = ast.dump(tree, include_attributes=True)
    for statement in tree.body:
        switched_on_everything(statement)
    assert ast.dump(tree, include_attributes=True) == before
