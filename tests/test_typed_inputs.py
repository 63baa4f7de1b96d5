"""Inputs arrive with their types: `!array`, `!tensor`, `!tuple`, and what a generator makes."""

from importlib.util import find_spec

import numpy as np
import pytest
from batches import assert_refused, assert_scores_everywhere, assert_verdicts, make_places, said
from harness import DOUBLE

# Names each type, so that the answer shows what arrived.
DESCRIBES = """
def kind(x):
    name = type(x).__name__
    if hasattr(x, "dtypes"):
        return f"{name} {list(x.index)} {list(x.columns)} {[str(t) for t in x.dtypes]}"
    if hasattr(x, "dtype"):
        return f"{name} {x.dtype} {tuple(x.shape)}"
    if isinstance(x, (list, tuple, dict)):
        items = x.values() if isinstance(x, dict) else x
        return f"{name}({', '.join(map(kind, items))})"
    return name
"""


def test_tags_give_arrays_and_tuples_at_any_depth(desk):
    (desk.path / "data").mkdir()
    np.save(desk.path / "data" / "pixels.npy", np.ones((2, 3), np.uint8))
    kinds = {
        "!array [[1, 2], [3, 6]]": "ndarray int64 (2, 2)",
        "!array [1, 2.5]": "ndarray float64 (2,)",
        "!array [true, false]": "ndarray bool (2,)",
        "!array data/pixels.npy": "ndarray uint8 (2, 3)",
        "!tuple [1, [2]]": "tuple(int, list(int))",
        "{W: [!array [0.5]], cache: !tuple [!tuple []]}": (
            "dict(list(ndarray float64 (1,)), tuple(tuple()))"
        ),
    }
    lines = [
        f'  - {{name: case {n}, input: {{x: {value}}}, expected: "{kind}"}}\n'
        for n, (value, kind) in enumerate(kinds.items())
    ]
    desk.course("cases:\n" + "".join(lines), DESCRIBES, "kind")
    assert_scores_everywhere(desk, {DESCRIBES: 100}, "kind.py")


@pytest.mark.skipif(not find_spec("torch"), reason="needs torch")
def test_the_tensor_tag_gives_a_tensor_in_the_handout_too(desk):
    cases = "cases: [{name: a, input: {x: [!tensor [[1.5, 2]]]}, expected: !tensor [[3], [4]]}]"
    desk.course("imports: [torch]\n" + cases, "def double(x): return x[0].mul(2).t()")
    assert desk.grade("export", "student", "handout").code == 0
    assert desk.grade("solutions/double.py", "--course", "handout").code == 0


def test_tags_may_be_used_in_an_expected_value(desk):
    np.save(desk.path / "answer.npy", [2, 4])
    expected = "!tuple [!array answer.npy, {k: !array [1, 2]}]"
    code = "def double(x): return {} * x, {{'k': list(x)}}"
    cases = f"cases: [{{name: a, input: {{x: !array [1, 2]}}, expected: {expected}}}]"
    desk.course(cases, code.format(2))
    assert_scores_everywhere(desk, {code.format(2): 100, code.format(3): 0})


def test_each_call_gets_its_own_writable_array(desk):
    np.save(desk.path / "x.npy", [1.0, 2.0])
    cases = "".join(f"  - {{name: {name}, input: {{x: !array x.npy}}}}\n" for name in "ab")
    desk.course("cases:\n" + cases)
    assert desk.submit("def double(x):\n    x *= 2\n    return x").code == 0


def test_an_input_file_is_closed_to_learner_code_and_a_handout_has_only_visible_ones(desk):
    (desk.path / "data").mkdir()
    np.save(desk.path / "data" / "shown.npy", [1, 2])
    np.save(desk.path / "data" / "kept.npy", [7351])
    desk.course(
        """
        cases:
          - {name: a, input: {x: !array data/shown.npy}}
          - {name: b, input: {x: !array data/kept.npy}, hidden: true}
        """
    )
    reads = "def double(x):\n    open({!r}, 'rb').read()\n    return 2 * x"
    paths = "data/shown.npy", "data/kept.npy", str(desk.path / "data" / "kept.npy")
    wrong = {n: reads.format(path) for n, path in enumerate(paths)}
    results = assert_verdicts(desk, {"right": DOUBLE}, wrong)
    assert [results[n]["score"] for n in wrong] == [0] * 3
    for place in make_places(desk)[1:]:
        arrays = [np.load(path).tolist() for path in (desk.path / place).rglob("*.npy")]
        assert [7351] not in arrays
        assert desk.grade(desk.path / "work" / "right" / "double.py", cwd=place).code == 0


GENERATED = {
    "np.ones((2, 1), np.float32)": "ndarray float32 (2, 1)",
    "np.zeros((0, 3), np.uint8)": "ndarray uint8 (0, 3)",
    "(1, [2.0])": "tuple(int, list(float))",
    "{1, 2}": "set",
    "{'W': np.arange(3, dtype=np.int16)}": "dict(ndarray int16 (3,))",
}
FRAME = {
    "__import__('pandas').DataFrame({'a': np.ones(1, np.float32)}, index=['r'])": (
        "DataFrame ['r'] ['a'] ['float32']"
    )
}


@pytest.mark.parametrize(("library", "kinds"), [("numpy", GENERATED), ("pandas", FRAME)])
def test_a_generators_values_arrive_as_it_made_them(desk, library, kinds):
    if not find_spec(library):
        pytest.skip(f"needs {library}")
    # The reference only repeats the label, so that it cannot lose a type along with the learner.
    cases = "cases: [{name: a, input: {x: 1, label: int}}]"
    yields = "".join(f"    yield {{'x': {x}, 'label': {kind!r}}}\n" for x, kind in kinds.items())
    desk.course(
        f"imports: [{library}]\ngenerate: inputs\n{cases}",
        "def double(x, label): return label",
        support="import numpy as np\ndef inputs(rng):\n" + yields,
    )
    assert_scores_everywhere(desk, {DESCRIBES + "def double(x, label): return kind(x)": 100})


def test_an_input_of_sixty_thousand_images_works_under_the_default_limits(desk):
    images = np.random.default_rng(0).integers(0, 256, (60_000, 784), np.uint8)
    np.save(desk.path / "images.npy", images)
    code = "def double(x): return str(x.dtype), x.shape, x[:{}].sum(axis=0, dtype='int64')"
    desk.course("cases: [{name: all, input: {x: !array images.npy}}]", code.format(60_000))
    results = assert_verdicts(desk, {"right": code.format("")}, {"short": code.format(-1)})
    assert len(said(results["short"])) < 2000


@pytest.mark.parametrize(
    ("value", "word"),
    [
        ("!array data/absent.npy", "absent.npy"),
        ("!array text.npy", "text.npy"),
        ("!array objects.npy", "objects.npy"),
        ("!array [[1, 2], [3]]", "array"),
        ("!tuple 3", "tuple"),
        ("!matrix [1]", "matrix"),
    ],
)
def test_a_faulty_tagged_value_is_refused_with_its_line(desk, value, word):
    desk.write("text.npy", "1, 2, 3")
    np.save(desk.path / "objects.npy", np.array([{}], object))
    cases = "cases:\n  - {name: fine, input: {x: !array [1]}}\n  - name: a\n    input: {x: VALUE}\n"
    desk.course(cases.replace("VALUE", value))
    assert_refused(desk.submit(DOUBLE, form="text"), r"double\.yaml:4\b", word)
