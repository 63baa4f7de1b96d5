"""Puts common exceptions into plain words."""

import re

from grader.diagnose.trials import Evidence, Trial
from grader.model.result import Diagnosis

# An exception's text, the label, and the cause, in which \1 stands for the pattern's group.
_EXCEPTIONS = (
    (
        r"complex.*(?:__round__|doesn't define)|not supported between.*complex|not 'complex'",
        "treated complex numbers as real",
        "a value is complex. A root of a negative number is, and `np.linalg.eig` can give complex "
        "numbers even for a symmetric matrix, which `eigh` and `.real` avoid",
    ),
    (
        r"Cannot cast ufunc '\w+' output from dtype\('float\d+'\) to dtype\('int",
        "updated an integer array in place",
        "an in-place operation tries to store fractions in an array of integers; convert it to "
        "float first",
    ),
    (
        r"ndarray doesn't define __round__",
        "used round() on an array",
        "Python's round() takes a single number; arrays have a rounding function of their own",
    ),
    (
        r"NameError: name '(np|numpy|math|torch|pd)' is not defined",
        "left out an import",
        r"`\1` is used but never imported",
    ),
    (
        r"UnboundLocalError: .*variable '(\w+)'",
        "read a variable before setting it",
        r"`\1` is read before this function has set it; look for a branch or a loop that does not "
        "set it on this input, or for an assignment that comes too late",
    ),
    (
        r"NameError: name '(\w+)'",
        "used an undefined name",
        r"`\1` is used but has not been defined or imported under that name",
    ),
    (
        r"not callable \((\w+) is a variable here",
        "hid a built-in function",
        r"`\1` is called, but your code has given that name another value; rename the variable",
    ),
    (
        r"'(list|tuple)' object has no attribute '(?:T|mean|std|var|sum|shape|dot|astype|tolist)'",
        "treated a list as an array",
        r"a plain \1 is used as if it were a NumPy array",
    ),
    (
        r"unsupported operand.* for \^|ufunc 'bitwise_xor'",
        "wrote ^ for a power",
        "`^` is used as a power, but in Python that is `**`",
    ),
    (
        r"indices must be integers or slices, not tuple|unsupported operand.*'list'"
        r"|can't multiply sequence|can only concatenate list",
        "treated a list as an array",
        "a plain list is used where a number or an array is needed; lists do no arithmetic",
    ),
    (
        r"module '([\w.]+)' has no attribute '(\w+)'",
        "called a function that does not exist",
        r"\1 has no `\2`; check its name and its module",
    ),
    (
        r"'NoneType' object|unsupported operand.*'NoneType'",
        "used a None as a value",
        "a value is None, as one is that was never set, or that comes from .sort() or from a "
        "function with no `return`",
    ),
    (
        r"could not be broadcast|matmul: Input operand|not aligned|must be square"
        r"|must match the size of tensor|shapes cannot be multiplied",
        "combined arrays whose shapes do not fit",
        "the shapes of the arrays do not fit; check each `axis` and transpose that leads there",
    ),
    (
        r"truth value of an array",
        "used an array as one truth value",
        "whole arrays are compared where a single True or False is needed",
    ),
    (
        r"IndexError: .*(?:out of range|out of bounds)",
        "indexed past the end",
        "an index runs past the end; check the range, and which dimension it counts",
    ),
    (
        r"ValueError: (?:too many|not enough) values to unpack",
        "unpacked the wrong number of values",
        "the number of names on the left does not match the number of values",
    ),
    (
        r"inhomogeneous shape|setting an array element with a sequence",
        "mixed parts of different shapes",
        "parts of different shapes are taken as one array; a tuple of results needs unpacking",
    ),
    (
        r"integer scalar arrays can be converted|list indices must be integers or slices, not",
        "indexed with something other than an integer",
        "a list is indexed with something that is not a single integer",
    ),
    (
        r"only (?:length-1|size-1|0-dimensional) arrays can be converted",
        "used an array as one number",
        "a whole array is given to a function that takes one number, as those in `math` do",
    ),
    (
        r"'([\w.]+)' object is not (callable|subscriptable|iterable)",
        "used a value as something it is not",
        r"a value of type \1 is used as if it were \2; check what that name holds by then",
    ),
    (
        r"'([\w.]+)' object has no attribute '(\w+)'",
        "used an attribute that does not exist",
        r"a value of type \1 has no `\2`; check the name, and what the value really is",
    ),
    (
        r"unexpected keyword argument '(\w+)'",
        "passed an option that does not exist",
        r"the function that is called has no option `\1`",
    ),
    (
        r"AxisError|dimensional array given|too many indices for array",
        "lost a dimension",
        "an array has fewer dimensions than this step needs; check the steps that lead there",
    ),
    (r"ZeroDivisionError", "divided by zero", "a divisor is zero for these inputs"),
    (
        r"math domain error|expected a (?:nonnegative|positive) input",
        "left a function's domain",
        "a square root or logarithm is given a number outside its domain",
    ),
    (r"OverflowError", "overflowed", "a number grows too large for a float"),
    (
        r"RecursionError",
        "recursed too deep",
        "the recursion misses its base case, or takes more steps to reach it than Python allows",
    ),
)


def explain_exception(evidence: Evidence) -> Diagnosis | None:
    if not (shown := evidence.shown) or not all(map(_is_accident, evidence.failing)):
        return None
    for pattern, label, cause in _EXCEPTIONS:
        if match := re.search(pattern, shown.outcome.message):
            if not all(re.search(pattern, trial.outcome.message) for trial in evidence.failing):
                return None
            return Diagnosis(label, f"{_place(shown)}, {match.expand(cause)}.")
    return None


def _is_accident(trial: Trial) -> bool:
    """An exception that the learner raises has their words, which may resemble any of these."""
    frames = trial.outcome.frames
    is_deliberate = frames and re.search(r"(?:^|: *)(?:raise|assert)\b", frames[-1].text)
    return trial.outcome.kind == "raised" and not trial.case.raises and not is_deliberate


def _place(trial: Trial) -> str:
    if trial.outcome.frames:
        return f"At {trial.outcome.frames[-1].place}"
    return "Where the case's script uses your code" if trial.case.run else "In your code"
