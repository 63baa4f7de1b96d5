"""A comparison rule, in words."""

from grader.model.exercise import Rule
from grader.report.lines import counted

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
        own = [fact for fact in describe_rule(part).split("; ") if fact not in facts]
        if own and part.signs_with is not None:
            own.append(f"together with part {part.signs_with}")
        if part.weight is not None:
            own.append(f"weight {part.weight:g}")
        if own:
            facts.append(f"part {key}: {', '.join(own)}")
    return "; ".join(facts)


def _facts(rule: Rule) -> list[str]:
    if rule.ignore:
        return ["anything"]
    terms = [f"{rule.atol:g}"] if rule.atol else []
    if rule.rtol:
        terms.append(f"{rule.rtol:g} x |expected|")
    facts = [f"within {' + '.join(terms)}" if terms else "exact"]
    if rule.decimals is not None:
        facts.append(f"rounded to {counted(rule.decimals, 'decimal')}")
    if rule.up_to and not rule.parts:
        facts.append(_EQUIVALENCES[rule.up_to])
    if rule.ties:
        facts.append("tied columns may be any independent unit vectors of their eigenspace")
    return facts
