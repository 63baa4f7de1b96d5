"""The rules that a case file can declare, through the real command."""

import pytest
from harness import DOUBLE, ROOT

SVD = (ROOT / "solutions" / "svd.py").read_text()


@pytest.mark.parametrize(
    ("rule", "expected", "right", "wrong"),
    [
        ("up_to: sign", "[1, -2]", "[-1, 2]", "[1, 2]"),
        ("up_to: row_sign", "[[1, 2], [3, 4]]", "[[-1, -2], [3, 4]]", "[[-1, 2], [-3, 4]]"),
        ("up_to: order", "[1, 1, 2]", "(2, 1, 1)", "[1, 2, 2]"),
        ("up_to: relabeling", "[0, 0, 1]", "['b', 'b', 'a']", "[0, 1, 1]"),
        ("atol: 0", "{[a, [1]]: 2}", "{('a', (1,)): 2}", "{('a', (2,)): 2}"),
        ("", "!set [1, 2, 3]", "[3, 1, 2]", "[3, 1, 1]"),
        ("", "!set [1+2j, 1-2j]", "{1 + 2j, 1 - 1e-12 - 2j}", "{1 + 2j, -1 - 2j}"),
        (
            "up_to: order",
            "[!set [2, 10], !set [3]]",
            "{frozenset([3]), frozenset([10, 2])}",
            "{frozenset([3, 2]), frozenset([10])}",
        ),
        ("up_to: order", "[!set [a, b], !set [c]]", "[['c'], ['b', 'a']]", "[['a'], ['b', 'c']]"),
        (
            "atol: 0",
            "{'2026-01-31': 1}",
            "{__import__('datetime').date(2026, 1, 31): 1}",
            "{__import__('datetime').date(2026, 1, 30): 1}",
        ),
        ("decimals: 2", "0.33", "0.33", "1 / 3"),
        (
            "parts: {v: {up_to: sign}, n: {atol: 1}}",
            "{v: [1], n: 5, ok: true}",
            "{'v': [-1], 'n': 5.5, 'ok': __import__('numpy').True_}",
            "{'v': [1], 'n': -5, 'ok': True}",
        ),
    ],
)
def test_a_rule_accepts_what_it_should_and_no_more(desk, rule, expected, right, wrong):
    desk.course(f"compare: {{{rule}}}\ncases: [{{name: a, input: {{x: 1}}, expected: {expected}}}]")
    assert desk.submit(f"def double(x): return {right}").code == 0
    assert desk.submit(f"def double(x): return {wrong}").code == 1


def test_a_stored_rounded_answer_admits_either_side_of_its_boundary(desk):
    desk.course(
        "compare: {decimals: 2}\ncases: [{name: a, input: {x: 0.125}, expected: 0.12}]",
        "def double(x): return round(x, 2)\ndef unrounded(x): return x",
    )
    codes = [desk.submit(f"def double(x): return {x}").code for x in (0.11, 0.12, 0.13)]
    assert codes == [1, 0, 0]


def test_the_signs_of_an_svd_flip_in_pairs(desk):
    def flipped(statement):
        return SVD.replace("    return U", f"    {statement}\n    return U")

    assert desk.submit(flipped("U[:, -1] *= -1; V[:, -1] *= -1"), name="svd.py").code == 0
    assert desk.submit(flipped("U[:, -1] *= -1"), name="svd.py").exercise["score"] == 0


@pytest.mark.parametrize(
    ("rule", "expected", "actual", "code"),
    [
        ("up_to: row_sign", "[ones, 2 * ones]", "[-ones, 2 * ones]", 0),
        ("up_to: column_sign", "[ones, 2 * ones]", "[-ones, 2 * ones]", 1),
        ("up_to: column_sign", "[ones, ones]", "[np.r_[-1, ones[1:]]] * 2", 0),
        ("", "ones * (2**53 + 1)", "ones * 2.0**53", 1),
    ],
)
def test_a_large_array_is_judged_as_a_small_one_is(desk, rule, expected, actual, code):
    start = "import numpy as np\ndef double(x):\n    ones = np.ones(x, 'int64')\n    return "
    cases = "[{name: small, input: {x: 3}}, {name: large, input: {x: 25000}}]"
    desk.course(f"compare: {{{rule}}}\ncases: {cases}", start + expected)
    ran = desk.submit(start + actual, "--no-hints")
    assert (ran.code, len(set(ran.statuses))) == (code, 1)


@pytest.mark.parametrize("answer", ["[3, 4], [-70, 2]", "[-3, -4], [70, 2]", "[90, 9], [-5, -1]"])
def test_a_right_part_earns_its_weight_whatever_its_partner_in_sign(desk, answer):
    desk.course(
        "compare: {up_to: sign, parts: {0: {weight: 1}, 1: {signs_with: 0}}}\n"
        "cases: [{name: a, input: {x: 1}}]",
        "def double(x): return [3, 4], [5, 1]",
    )
    assert desk.submit(f"def double(x): return {answer}", "--no-hints").exercise["score"] == 50


def test_a_case_can_expect_an_exception(desk):
    desk.course("cases: [{name: a, input: {x: 1}, raises: LookupError}]")
    assert desk.submit("def double(x): return {}[x]").code == 0
    assert "should raise LookupError" in desk.submit("def double(x): return x / 0").messages[0]
    assert "should raise LookupError" in desk.submit(DOUBLE).messages[0]


@pytest.mark.parametrize("arrays", ["[]", "[x]"])
def test_inputs_can_be_required_to_stay_unchanged(desk, arrays):
    desk.course(
        f"unchanged_inputs: true\narrays: {arrays}\n"
        "cases: [{name: a, input: {x: [2, .nan]}, expected: 2}]"
    )
    assert desk.submit("def double(x): return x[0]").code == 0
    changed = desk.submit("def double(x):\n    x[1] = 0\n    return x[0]")
    assert "changed its argument x" in changed.messages[0]


@pytest.mark.parametrize(
    ("code", "allowed"),
    [
        ("import numpy as np\ndef double(x): return np.linalg.svd([[2]])[1][0]", False),
        ("def double(x):\n    from numpy.linalg import svd as s\n    return s([[2]])[1][0]", False),
        ("def double(x):\n    try: sorted(x)\n    except TypeError: return 2", False),
        ("from numpy.linalg import svd as double", False),
        ("import functools\ndouble = functools.partial(sorted, reverse=True)", False),
        ("import numpy as np\ndef double(x): return np.linalg.pinv([[0.5]])[0, 0]", True),
        ("import statistics\ndef double(x): return statistics.median([2])  # svd", True),
    ],
)
def test_a_forbidden_function_is_refused_only_in_the_learners_own_code(desk, code, allowed):
    desk.course("forbid: [numpy.linalg.svd, sorted]\ncases: [{name: a, input: {x: 1}}]")
    [message] = desk.submit(code).messages
    assert message is None if allowed else "which this exercise forbids" in message


@pytest.mark.parametrize(
    ("rule", "call", "allowed"),
    [
        ("numpy.add", "np.add.reduce([x, x])", False),
        ("numpy.add", "x + x + np.add.identity", True),
        ("numpy.add.reduce", "np.add.reduce([x, x])", False),
        ("numpy.add.reduce", "np.add(x, x)", True),
        ("numpy.add.reduce", "np.multiply.reduce([2, x])", True),
    ],
)
def test_the_methods_of_a_ufunc_can_be_forbidden(desk, rule, call, allowed):
    desk.course(f"forbid: [{rule}]\ncases: [{{name: a, input: {{x: 1}}}}]")
    [message] = desk.submit(f"import numpy as np\ndef double(x): return {call}").messages
    assert message is None if allowed else f"called {rule}, which" in message


def test_a_custom_check_judges_outside_the_learners_process(desk):
    support = """
        def is_root(arguments, expected, actual):
            return actual * actual == arguments["x"] or "its square is not x"
    """
    desk.course(
        "compare: {check: is_root}\ncases: [{name: a, input: {x: 4}, expected: 2}]", support=support
    )
    assert desk.submit("def double(x): return -2").code == 0
    assert desk.submit("def double(x): return 3").messages == ["its square is not x"]
    assert desk.submit("def double(x): return 'text'").code == 1
    chatty = "def is_root(arguments, expected, actual):\n    print(arguments)\n    return "
    desk.write("cases/double.py", chatty + "actual == 2 or (False, 'no')")
    assert desk.submit("def double(x): return 3").statuses == ["failed"]
    desk.write("cases/double.py", "def is_root(arguments, expected, actual): pass")
    assert "must return True" in desk.submit("def double(x): return 2").err


def test_another_library_can_be_allowed(desk):
    desk.course("imports: [numpy, scipy]\nbonus: {points: 1}\ncases: [{name: a, input: {x: 1}}]")
    code = "def double(x):\n    from scipy.linalg import norm\n    return norm([2])"
    exercise = desk.submit(code).exercise
    assert (exercise["status"], exercise["bonus"]) == ("passed", 0)
    assert "numpy" in exercise["bonus_note"]
    assert desk.submit(DOUBLE).exercise["bonus"] == 1
