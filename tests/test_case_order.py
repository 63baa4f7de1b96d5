"""A score never depends on the order in which the cases are written."""

import json
import re

import pytest
from batches import assert_refused, by_name

# Like a naive Fibonacci: quick on one input, slow but in time on two, and endless on the rest.
UNEVEN = """
import time

def f(n):
    time.sleep(60 if n in {endless} else 0.1 if n > 30 else 0)
    return n
"""


def grade_orders(desk, orders, code, reference="def f(n): return n", **more):
    """One result for each order of the same cases."""
    names = [f"order{number}" for number in range(len(orders))]
    for name, cases in zip(names, orders, strict=True):
        desk.course(json.dumps({"function": "f", "cases": cases, **more}), reference, name)
        desk.write(f"exercises/{name}.py", code)
    return list(by_name(desk.grade(*names, "--format", "json", "--no-hints")).values())


def cases_of(*inputs, **more):
    return [{"name": f"n is {n}", "input": {"n": n}, **more} for n in inputs]


def test_cases_that_never_end_do_not_take_the_time_of_those_written_after_them(desk):
    orders = cases_of(5, 60, 70, 32, 33), cases_of(70, 60, 33, 32, 5)
    results = grade_orders(desk, orders, UNEVEN.format(endless=(60, 70)), limits={"seconds": 0.3})
    assert [result["score"] for result in results] == [60, 60]


def test_once_a_case_has_finished_every_written_case_gets_its_full_time(desk):
    cases = cases_of(5, 6, 7, 32) + cases_of(33, hidden=True)
    [result] = grade_orders(desk, [cases], UNEVEN.format(endless=(6, 7)), limits={"seconds": 0.3})
    statuses = [case["status"] for case in result["cases"]]
    assert statuses == ["passed", "timeout", "timeout", "passed", "passed"]


def test_visible_cases_run_smallest_input_first_and_are_reported_as_written(desk):
    counts = (
        "calls = []\ndef f(n):\n    calls.append(n)\n    raise ValueError(f'call {len(calls)}')"
    )
    cases = cases_of([1] * 9, [1], [1] * 4)
    [result] = grade_orders(desk, [cases], counts)
    assert [case["name"] for case in result["cases"]] == [case["name"] for case in cases]
    turns = [re.search(r"call (\d)", case["message"])[1] for case in result["cases"]]
    assert turns == ["3", "1", "2"]


@pytest.mark.parametrize("hidden", [False, True], ids=["visible", "hidden"])
def test_code_that_keeps_state_gets_one_score_in_any_order(desk, hidden):
    cases = [
        {"name": f"case {n}", "input": {"n": n}, "weight": n, "hidden": hidden} for n in (1, 2, 7)
    ]
    first_call_only = "def f(n, seen=[]):\n    seen.append(n)\n    return sum(seen)"
    results = grade_orders(desk, [cases, cases[::-1], cases[1:] + cases[:1]], first_call_only)
    assert len({result["score"] for result in results}) == 1


@pytest.mark.parametrize(
    ("parts", "answer"),
    [
        ("{0: {atol: 0.1}}", "[[1, 2], [3, 4], [5, 6]]"),
        ("{1: {atol: 0.1}}", "[['a', 0.5], ['b', 0.25]]"),
        ("{0: {atol: 0}, 1: {atol: 0.1}}", "[1.5, 2.5]"),
    ],
)
def test_any_order_together_with_parts_works_or_is_refused_at_load(desk, parts, answer):
    cases = f"compare: {{up_to: order, parts: {parts}}}\ncases: [{{name: a, input: {{x: 1}}}}]"
    desk.course(cases, f"def double(x): return {answer}")
    ran = desk.submit(f"def double(x): return {answer}[::-1]", form="text")
    if ran.code == 0:
        assert desk.submit(f"def double(x): return {answer}[:1] * len({answer})").code == 1
    else:
        assert_refused(ran, r"double\.yaml:\d", "order")
