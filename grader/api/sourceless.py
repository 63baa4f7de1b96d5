"""`forbid` is enforced on source. A function that has none is let through only if plainly clear."""

import dis
import sys
from types import CodeType, FunctionType, ModuleType

from grader.api.copying import global_names
from grader.fault import Fault
from grader.run.worker.forbidden import LOOPS, Forbidden, Unfireable
from grader.syntax.code_objects import all_codes


def may_break(function: FunctionType, forbid: list[str]) -> bool:
    """Whether it has a loop that is forbidden, or so much as mentions something that is."""
    try:
        forbidden = Forbidden(forbid, sys.modules)
    except Unfireable as error:
        raise Fault(f"The course is at fault: {error}.") from None
    codes = list(all_codes(function.__code__))
    if LOOPS in forbid and any(map(_has_loop, codes)):
        return True
    words = {word for code in codes for name in code.co_names for word in name.split(".")}
    words |= {"matmul" for code in codes if _has_matmul(code)}
    spellings = {*forbidden.spellings, *(name.rpartition(".")[2] for name in forbid)}
    used = _values_used(function)
    return bool(words & spellings) or any(_is_forbidden(value, forbidden) for value in used)


def _has_loop(code: CodeType) -> bool:
    jumps = (
        step for step in dis.get_instructions(code) if step.opcode in dis.hasjrel + dis.hasjabs
    )
    return any(step.opname == "FOR_ITER" or step.argval <= step.offset for step in jumps)


def _has_matmul(code: CodeType) -> bool:
    steps = dis.get_instructions(code)
    return any("MATRIX_MULTIPLY" in step.opname or step.argrepr in ("@", "@=") for step in steps)


def _values_used(function: FunctionType) -> list[object]:
    """Its globals, and whatever it may take from the modules among them."""
    namespace = function.__globals__
    values = [namespace[name] for name in global_names(function.__code__) if name in namespace]
    attributes = {name for code in all_codes(function.__code__) for name in code.co_names}
    modules = [value for value in values if isinstance(value, ModuleType)]
    for module in modules:
        members = [vars(module)[name] for name in attributes & vars(module).keys()]
        values += members
        modules += [
            each for each in members if isinstance(each, ModuleType) and each not in modules
        ]
    return values


def _is_forbidden(value: object, forbidden: Forbidden) -> bool:
    if isinstance(value, ModuleType):
        return value.__name__ in forbidden.modules
    return forbidden.name_of(value) is not None
