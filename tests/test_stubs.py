"""A stub holds no solved code, and it loads. In each reference, 777 marks what is solved."""

from textwrap import dedent

import pytest

from grader.course.course import Course
from grader.fault import Fault

REFERENCES = {
    "one line": ("f", "def f(x): return 777", "def f(x):"),
    "a docstring on the same line": ("f", "def f(x): 'Doc.'; return 777", "def f(x):"),
    "a decorated function": (
        "f",
        "import functools\n@functools.lru_cache(777)\ndef f(x):\n    return 777",
        "def f(x):",
    ),
    "a mark on the first method's decorator": (
        "A",
        """
        class A:
            @staticmethod  # given
            def kept(): return 1
            def f(self): return 777
        """,
        "def kept(): return 1",
    ),
    "a metaclass": (
        "A",
        "from abc import ABCMeta\nclass A(metaclass=ABCMeta):\n    def f(self): return 777",
        "from abc import ABCMeta",
    ),
    "a dataclass": (
        "A",
        """
        from dataclasses import dataclass, field
        @dataclass(frozen=True)
        class A:
            rows: list = field(default_factory=list)
            def f(self): return 777
        """,
        "rows: list = field(default_factory=list)",
    ),
    "a named tuple": (
        "A",
        "import typing\nclass A(typing.NamedTuple):\n    x: int\n    def f(self): return 777",
        "x: int",
    ),
    "a record in a signature": (
        "f",
        "import typing\nclass R(typing.NamedTuple):\n    x: int\ndef f(x) -> R: return R(777)",
        "x: int",
    ),
    "a block whose marks are not indented": (
        "f",
        "def f(x):\n    y = 0\n### BEGIN SOLUTION\n    y = 777\n### END SOLUTION\n    return y",
        "    y = 0\n    ...  # your code here\n    return y",
    ),
    "a variable beside given code": (
        "answer",
        "n = 3; answer = 777\n### BEGIN SOLUTION\nm = 777\n### END SOLUTION",
        "n = 3\nanswer = ...",
    ),
    "a method of a given class": (
        "A.f",
        """
        def _secret(): return 777
        class A:  # given
            def kept(self): return 1
            def f(self): return _secret() + 777
        """,
        "def kept(self): return 1",
    ),
    "a private method": ("A._f", "class A:\n    def _f(self): return 777", "def _f(self):"),
    "methods in a file with blocks": (
        "[A.f, A.g, A.h, B.f]",
        """
        class A:
            def f(self):
                ### BEGIN SOLUTION
                return 777
                ### END SOLUTION
            def g(self): return 777
            ### BEGIN SOLUTION
            def h(self): return 777
            ### END SOLUTION
        class B:
            def kept(self): return 1
            def f(self): return 777
        """,
        "def kept(self): return 1",
    ),
}


def stub_of(desk, function, reference):
    desk.course(f"function: {function}\ncases: [{{name: a, run: return 1}}]", dedent(reference))
    return Course(str(desk.path), None).load("double").stub


@pytest.mark.parametrize("name", REFERENCES)
def test_a_stub_loads_and_keeps_only_what_is_given(desk, name):
    function, reference, kept = REFERENCES[name]
    stub = stub_of(desk, function, reference)
    assert "777" not in stub
    assert kept in stub
    exec(stub, {"__name__": __name__})


@pytest.mark.parametrize(
    "reference",
    [
        "def helper(x): return 777\ndef f(x, step=helper): return step(x)",
        "helper = lambda x: 777\ndef f(x, step=helper): return step(x)",
        "class helper:\n    def solve(self): return 777\ndef f(x) -> helper: return helper()",
    ],
)
def test_only_a_lone_functions_signature_brings_an_unmarked_helper_along(desk, reference):
    with pytest.raises(Fault, match="the stub needs helper"):
        stub_of(desk, "[f, g]", f"{reference}\ndef g(): return 1")
    assert "helper" in stub_of(desk, "f", reference).partition("def f")[0]
