"""The `compare` keys of a case file, to a Rule."""

from collections.abc import Callable
from typing import Any

from grader.course.section import Section
from grader.fault import Fault
from grader.model.exercise import DEFAULT_ATOL, DEFAULT_RTOL, Rule, Tie

_INHERITED = "atol", "rtol", "decimals", "up_to"
_IGNORE = "ignore"
FaultAt = Callable[[Section, Any, str], Fault]  # at a key's line, with a message


def rule_of(owners: list[Section], fault_at: FaultAt) -> Rule:
    """From each owner's `compare`, where later keys override earlier ones."""
    keys = Section(owners[-1].line)
    for written in (owner["compare"] for owner in owners if "compare" in owner):
        keys.update(written)
        keys.lines.update(written.lines)
    if "weight" in keys:
        raise fault_at(keys, "weight", "'weight' belongs in one of the 'parts', or on a case.")
    return _rule(keys, fault_at)


def _rule(keys: Section, fault_at: FaultAt) -> Rule:
    is_default = "atol" not in keys and "rtol" not in keys
    atol = keys.get("atol", DEFAULT_ATOL if is_default else 0.0)
    rtol = keys.get("rtol", DEFAULT_RTOL if is_default else 0.0)
    if keys.get("decimals") is not None:
        # Rounding moves an answer by half a unit, and either side of a boundary is right.
        atol = max(atol, float(f"0.51e-{keys['decimals']}"))
    if keys.get("up_to") == "relabeling":
        atol, rtol, is_default = 0.0, 0.0, False  # labels are names, not amounts
    written = keys.get("parts", {})
    if written and keys.get("up_to") == "order":
        problem = "'up_to: order' moves the entries that 'parts' names by position."
        fix = "If it is the entries within a part that may move, put 'up_to' in that part."
        raise fault_at(keys, "up_to", f"{problem} {fix}")
    parts = {key: _part(key, keys, fault_at) for key in written}
    return Rule(
        atol=atol,
        rtol=rtol,
        up_to=keys.get("up_to"),
        decimals=keys.get("decimals"),
        ties=tuple(Tie(**tie) for tie in keys.get("ties", ())),
        parts=parts,
        signs_with=keys.get("signs_with"),
        check=keys.get("check"),
        weight=keys.get("weight"),
        is_default=is_default,
    )


def _part(key: Any, parent: Section, fault_at: FaultAt) -> Rule:
    siblings = parent["parts"]
    if (part := siblings[key]) == _IGNORE:
        return Rule(ignore=True)
    if "check" in part:
        raise fault_at(part, "check", "a check sees the whole answer. Move it up.")
    if "weight" in part and parent.get("check"):
        raise fault_at(part, "weight", "a check passes or fails the whole answer. Remove 'weight'.")
    if "signs_with" in part and "signs_with" in siblings.get(part["signs_with"], part):
        message = "'signs_with' must name another part, one with no 'signs_with' of its own."
        raise fault_at(part, "signs_with", message)
    keys = Section(part.line)
    keys.update({name: parent[name] for name in _INHERITED if name in parent}, **part)
    keys.lines = part.lines
    return _rule(keys, fault_at)
