"""Diagnoses of last resort: what all the failures have in common, when their values say no more."""

import re
from collections.abc import Sequence

from grader.diagnose.trials import Trial
from grader.judge.formatting import describe
from grader.judge.values import flat, is_number, shape
from grader.model.result import Diagnosis
from grader.model.values import Value

# An exception's text, the label, and the cause, in which \1 stands for the pattern's group.
_EXCEPTIONS = (
    (
        r"complex.*(?:__round__|doesn't define)|not supported between.*complex|not 'complex'",
        "treated complex numbers as real",
        "a value is complex: `np.linalg.eig` can give complex numbers even for a symmetric "
        "matrix, which `eigh` and `.real` avoid",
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
        r"NameError: name '(np|numpy|math)' is not defined",
        "left out an import",
        r"`\1` is used but never imported",
    ),
    (
        r"NameError: name '(\w+)'|UnboundLocalError: .*variable '(\w+)'",
        "used an undefined name",
        r"`\1\2` is used but has not been defined; check its spelling",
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
        "a value is None, which is what .sort() and a helper with no `return` give",
    ),
    (
        r"could not be broadcast|matmul: Input operand|not aligned|must be square",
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
        r"a value of type \1 is used as if it were \2; check for stray or missing brackets",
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
    (r"RecursionError", "recursed without end", "the recursion never reaches its base case"),
)


def explain_exception(failing: Sequence[Trial]) -> Diagnosis | None:
    if any(trial.outcome.kind != "raised" or trial.case.raises for trial in failing):
        return None
    visible = next((trial.outcome for trial in failing if not trial.case.hidden), None)
    for pattern, label, cause in _EXCEPTIONS if visible else ():
        if visible and all(re.search(pattern, trial.outcome.message) for trial in failing):
            match = re.search(pattern, visible.message)
            assert match
            place = f"At {visible.frames[-1].place}" if visible.frames else "In your code"
            return Diagnosis(label, f"{place}, {match.expand(cause)}.")
    return None


def explain_by_hint(failing: Sequence[Trial]) -> Diagnosis | None:
    """The instructor's hint, if every failing case has the same one."""
    hints = {trial.case.hint.strip() for trial in failing}
    if len(hints) == 1 and (hint := hints.pop()):
        return Diagnosis(f"failed only on cases like '{failing[0].case.name}'", hint)
    return None


def explain_outline(failing: Sequence[Trial], passing: Sequence[Trial]) -> Diagnosis | None:
    visible = next((trial for trial in failing if not trial.case.hidden), None)
    if not visible or any(t.outcome.kind != "returned" or t.case.raises for t in failing):
        return None
    values = [trial.outcome.value for trial in failing]
    if all(value is None for value in values):
        return _no_return(failing, passing)
    if all(_has_nan(t.outcome.value) and not _has_nan(t.case.expected) for t in failing):
        sentence = (
            "Your answer holds NaN: look for 0/0, an overflow, or the root of a negative number."
        )
        return Diagnosis("returned NaN", sentence)
    if len(failing) > 1 and ignores_input([*failing, *passing]):
        sentence = "You return the same values for every input: the answer must depend on the data."
        return Diagnosis("gave the same answer for every input", sentence)
    pairs = [(t.case.expected, t.outcome.value) for t in failing]
    if all(type(a) is type(b) is dict and a.keys() != b.keys() for a, b in pairs):
        wanted, given = (describe(value) for value in pairs[failing.index(visible)])
        return Diagnosis("returned the wrong keys", f"You return {given}, but need {wanted}.")
    if any(dict in map(type, pair) for pair in pairs):
        return None
    shapes = [(shape(ours), shape(theirs)) for ours, theirs in pairs]
    if all(ours is not None and theirs not in (ours, None) for ours, theirs in shapes):
        ours, theirs = shapes[failing.index(visible)]
        sentence = (
            f"Your answer has the wrong shape in every failing case, such as {theirs} for {ours}: "
            "check what its dimensions should count."
        )
        return Diagnosis("returned the wrong shape", sentence)
    return None


def _has_nan(value: Value) -> bool:
    return any(is_number(x) and x != x for x in flat(value))


def _no_return(failing: Sequence[Trial], passing: Sequence[Trial]) -> Diagnosis:
    if passing:
        sentence = "For some inputs your function ends without a `return`, and so gives None."
        return Diagnosis("did not return on every path", sentence)
    if any(trial.outcome.printed for trial in failing if not trial.case.hidden):
        sentence = "Your function prints but gives back None: it must `return` its answer."
        return Diagnosis("printed instead of returning", sentence)
    sentence = "Your function gives back None: check that it ends by returning its answer."
    return Diagnosis("returned nothing", sentence)


def ignores_input(trials: Sequence[Trial]) -> bool:
    answers = [flat(trial.outcome.value) for trial in trials]
    longest = max(answers, key=len)
    return all(answer and answer == longest[: len(answer)] for answer in answers)
