"""The order in which the families of edits are tried."""

from itertools import chain

from grader.syntax.edits.families import FAMILIES

LAST_LIKELY_TIER = 1
_NUMEROUS = ("variable",)  # it has as many edits as the rest of its tier, so it waits for them
# These change a value in a way that the line which makes it, or one that uses it, could as well.
_MOVABLE = {"near constant", "constant", "dropped term", "inverse operator", "opposite", "order"}
_MOVABLE |= {"exchanged", "ordering", "transpose", "removal", "indentation", "off by one"}


def _tier(number: int) -> tuple[str, ...]:
    names = (name for name, family in FAMILIES.items() if family.tier == number)
    return tuple(name for name in names if name not in _NUMEROUS)


STAGES = _tier(0), _NUMEROUS, _tier(1), _tier(2), _tier(3)
CHAIN_STAGES = _tier(0), _NUMEROUS + _tier(1)


def rivals(family: str, stage: int) -> tuple[str, ...]:
    """The families, not yet tried, that might do on a linked line what this one has done."""
    later = chain.from_iterable(STAGES[stage + 1 :])
    if FAMILIES[family].tier > 0:
        return tuple(later)
    last = LAST_LIKELY_TIER if family in _MOVABLE else 0
    return tuple(name for name in later if FAMILIES[name].tier <= last)
