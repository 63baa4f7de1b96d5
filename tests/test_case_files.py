import json
import math

import jsonschema
import pytest
from harness import DOUBLE, DOUBLE_CASES, ROOT

from grader.course.schema import SCHEMA
from grader.course.yaml_reader import parse_yaml, read_yaml

CASE = "cases:\n  - name: a\n    input: {x: 1}\n"
BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(26))


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1e-6", 1e-6),
        ("1E3", 1000.0),
        ("-.5", -0.5),
        ("\u22122.5", -2.5),
        ("010", 10),
        ("1_000", 1000),
        ("-inf", -math.inf),
        (".inf", math.inf),
        ("1+2j", 1 + 2j),
        ("no", "no"),
        ("on", "on"),
        ("True", True),
        ("None", None),
        ("1:30", "1:30"),
        ("2024-13-45", "2024-13-45"),
        ("'1e3'", "1e3"),
        ("[1,2, 3]", [1, 2, 3]),
    ],
)
def test_a_value_is_what_it_looks_like(typed, value):
    read = parse_yaml(f"expected: {typed}".encode(), "file")["expected"]
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (CASE + "    expcted: 2", 4, "Did you mean 'expected'?"),
        ("compare:\n  up_to: column-sign\n" + CASE, 2, "Did you mean 'column_sign'?"),
        (CASE + "    name: b", 4, "duplicate key 'name' (first on line 2)"),
        (CASE + "  - name: a\n    input: {x: 2}", 4, "duplicate case name 'a'"),
        ("compare: {atol: -1}\n" + CASE, 1, "0 or more"),
        ("compare: {atol: .nan}\n" + CASE, 1, "must be a number"),
        ("compare:\n  atol: 0,001\n" + CASE, 2, "must be a number"),
        ("compare: {atol: 0,001}\n" + CASE, 1, "0.5 with a point"),
        (CASE.replace("x: 1", "y: 1"), 3, "takes no argument 'y'"),
        (CASE.replace("x: 1", ""), 3, "lacks the argument 'x'"),
        (CASE.replace("x: 1", "x:1"), 3, "with a space"),
        (CASE + "    expected: (1, 2)", 4, "Python tuple"),
        (CASE + "    expected: [(1, 2)]", 4, "Python tuple"),
        (CASE + "    expected: [1,000]", 4, "Write 1,000 as 1000"),
        (CASE + "    expected: 0,75", 4, "has a comma"),
        (CASE + "    expected: [1 2 3]", 4, "not one number"),
        (CASE + "    expected: 1/3", 4, "fraction"),
        (CASE + "    expected: np.eye(2)", 4, "Python code"),
        (CASE + "    expected: 2**10", 4, "formula"),
        (CASE + "    expected: [1/sqrt(2), 1]", 4, "formula"),
        (CASE + "    expected: -pi", 4, "formula"),
        (CASE + "    expected: [1, 2, ...]", 4, "left out"),
        ("```yaml\n" + CASE + "```", 1, "Markdown fence"),
        ("title:\xa0a\n" + CASE, 1, "no-break space"),
        ("forbid: [np.linalg.svd]\n" + CASE, 1, "Spell it in full"),
        (CASE + "    hidden: true\n    compare: {parts: {3: {}}}", 2, "see `grade check`"),
        (CASE + "    expected:", 4, "has no value"),
        (CASE + "    expected: !!python/object:os.system x", 4, "not supported"),
        (CASE + "    hidden: yes", 4, "true or false"),
        (CASE + "\tweight: 1", 4, "not tabs"),
        (CASE + "    expected: [1, 2\n", 5, "brackets from line 4"),
        (CASE + "    expected: &a [*a]", 4, "finished &a"),
        (CASE + "    expected: " + "[" * 50_000, 4, "nest"),
        (CASE + "    expected: " + "9" * 5000, 4, "digits"),
        (BOMB, 20, "aliases included"),
        ("title: a\ncases: []", 2, "no cases"),
        ("", 1, "no cases"),
        ("format: 2\nnovelty: 1\n" + CASE, 1, "Upgrade eigengrade"),
        ("arrays: [x]\nbonus: {points: 1}\n" + CASE, 2, "nobody could earn"),
        ("generate: inputs\n" + CASE, 1, "has no `def inputs`"),
        (CASE + "    compare: {parts: {3: {}}}", 2, "'parts' names 3"),
        (CASE + "mistakes: [{name: a, hint: b, replace: {zzz: y}}]", 4, "'zzz' is not in"),
        (f"{CASE}title: café".encode("cp1252"), 4, "UTF-8"),
    ],
    ids=range(43),
)
def test_a_faulty_case_file_is_refused_with_its_line_and_cause(desk, text, line, words):
    desk.course(text)
    ran = desk.grade("solutions/double.py")
    assert ran.code == 2
    assert f"double.yaml:{line}: " in ran.err
    assert words in ran.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_case_file_from_windows_reads_the_same(desk, encoding):
    text = "cases:\r\n  - name: 1.10\r\n    input: {x: 1}\r\n  - name: no\r\n    input: {x: 2}\r\n"
    desk.course(text.encode(encoding))
    assert [case["name"] for case in desk.submit(DOUBLE).exercise["cases"]] == ["1.10", "no"]


def test_expected_null_is_not_the_same_as_no_expected(desk):
    desk.course("cases: [{name: a, input: {x: 1}, expected: null}, {name: b, input: {x: 1}}]")
    assert desk.submit(DOUBLE).statuses == ["failed", "passed"]


def test_naming_one_tolerance_zeroes_the_other_and_cases_override_key_by_key(desk):
    desk.course(
        """
        cases:
          - {name: default, input: {x: 1000}}
          - {name: atol alone, input: {x: 1000}, compare: {atol: 1e-8}}
        """
    )
    assert desk.submit("def double(x): return 2 * x + 1e-4").statuses == ["passed", "failed"]
    desk.course("compare: {up_to: sign}\n" + CASE + "    compare: {atol: 0.5}")
    assert desk.submit("def double(x): return -2.4").code == 0


def test_one_broken_exercise_does_not_stop_another(desk):
    desk.course()
    desk.course("cases: [", name="broken")
    desk.course(DOUBLE_CASES, name="list")
    assert desk.submit(DOUBLE, name="anything.py").code == 0
    desk.write("exercises/double.py", DOUBLE)
    ran = desk.grade("--format", "json")
    assert (ran.code, ran.result["score"], len(ran.result["faults"])) == (2, 100, 2)
    assert "`grade list` is a command" in ran.err


@pytest.mark.parametrize("head", ["imports: [not_installed]", "forbid: [math.nothing]", ""])
def test_a_fault_of_the_course_is_never_charged_to_the_learner(desk, head):
    desk.course(f"{head}\n{CASE}", DOUBLE if head else "def double(x): return x / 0")
    ran = desk.submit(f"import not_installed\n{DOUBLE}" if "imports" in head else DOUBLE)
    assert (ran.code, ran.result["exercises"]) == (2, [])


def test_the_shipped_schema_is_the_loaders_and_admits_the_course():
    assert json.loads((ROOT / "docs" / "case-file.schema.json").read_text()) == SCHEMA
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    for path in (ROOT / "cases").glob("*.yaml"):
        jsonschema.validate(read_yaml(str(path)), SCHEMA)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"cases": [{"name": "a", "input": {}, "wieght": 1}]}, SCHEMA)
