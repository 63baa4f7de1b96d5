"""`function: Class.method`: several exercises in one class."""

from textwrap import dedent

import pytest

REFERENCE = dedent("""
    class Base:  # given
        def __init__(self):
            self.shift = 1


    class Line(Base):
        FACTOR = 2

        def __init__(self, x):
            super().__init__()
            self.x = self._scaled(x)

        def _scaled(self, x):
            return self.FACTOR * x

        @property
        def value(self):
            return self.x + self.shift

        def square(self):
            return self.value**2
""")
CASES = {
    "start": ("Line.__init__", "", "Line(x).x"),
    "value": ("Line.value", "start", "Line(x).value"),
    "square": ("Line.square", "value", "Line(x).square()"),
}
START = "super().__init__(); self.x = 2 * x"


def write_case_file(desk, name, function, needs, answer):
    head = f"file: line.py\nfunction: {function}\nneeds: [{needs}]\nrun: return {answer}\n"
    cases = "cases: [{name: a, input: {x: 3}}, {name: b, input: {x: 5}}]\n"
    desk.write(f"cases/{name}.yaml", head + cases)


@pytest.fixture(autouse=True)
def course(desk):
    desk.write("solutions/line.py", REFERENCE)
    for name, keys in CASES.items():
        write_case_file(desk, name, *keys)


def work(start=START, value="return self.x + self.shift", square="return self.value**2"):
    return dedent(f"""
        class Base:
            def __init__(self): self.shift = 1
        class Line(Base):
            def __init__(self, x): {start}
            @property
            def value(self): {value}
            def square(self): {square}
    """)


def graded(desk, code):
    return {e["name"]: e for e in desk.submit(code, name="line.py").result["exercises"]}


@pytest.mark.parametrize(
    ("code", "statuses"),
    [
        (work(), "passed passed passed"),
        (work("pass", "pass", "..."), "not_started not_started not_started"),
        (work(value="pass", square="pass"), "passed not_started not_started"),
        (work(start="self.x = x"), "failed passed passed"),
        (work(start="pass", value="return 0"), "not_started failed passed"),
        (work(start="self.x = x", square="return 2 * self.value"), "failed passed failed"),
        (work(square="pass") + "Line.square = lambda self: self.value**2", "passed passed passed"),
    ],
)
def test_each_method_has_its_own_result_and_a_mistake_costs_once(desk, code, statuses):
    results = graded(desk, code)
    assert [results[name]["status"] for name in CASES] == statuses.split()


def test_a_lent_helper_does_not_mend_the_learners_own(desk):
    code = work(start="self.x = x", square="return self._scaled(self.value**2) / 2")
    code += "    def _scaled(self, x): return 3 * x\n"
    assert graded(desk, code)["square"]["score"] == 0


def test_a_missing_method_is_named_and_spares_the_others(desk):
    results = graded(desk, work().replace("def square", "def squared"))
    assert "Line has no method square" in results["square"]["error"]
    assert results["value"]["status"] == "passed"


@pytest.mark.parametrize(
    ("function", "needs", "message"),
    [
        ("Line.sqare", "", "Line has no `def sqare` of its own"),
        ("Line._scaled", "start", "depends on Line._scaled"),
        ("Line.square.x", "", "Class.method"),
    ],
)
def test_a_bad_method_is_the_courses_fault(desk, function, needs, message):
    write_case_file(desk, "square", function, needs, "Line(x).x")
    ran = desk.grade("check", "square")
    assert ran.code == 2
    assert message in ran.prose
