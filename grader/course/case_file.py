"""cases/NAME.yaml, with the Python files that belong to it, to an Exercise."""

import os
import sys
from importlib.util import decode_source
from typing import Any

from grader.course import stub
from grader.course.model import (
    Bonus,
    Case,
    Check,
    Exercise,
    Limits,
    Mistake,
    Parameter,
    Rule,
    Tie,
    Value,
)
from grader.course.schema import FORMAT, SCHEMA, did_you_mean, validate
from grader.course.yaml_reader import Table, located, read_yaml
from grader.fault import Fault

_COPIED = ("title", "statement", "difficulty", "topic", "minutes", "points", "draw", "withheld")
_COPIED_FROM_CASE = ("raises", "explanation", "hint", "weight", "hidden", "generated")


def read_case_file(path: str) -> Table:
    table = read_yaml(path)
    if table is None or (isinstance(table, Table) and table.get("cases", ...) in (None, [])):
        line = table.lines["cases"] if table else 1
        raise located(
            path, line, "there are no cases. List them under 'cases', with name and input."
        )
    version = table.get("format") if isinstance(table, Table) else None
    if isinstance(version, int) and version > FORMAT:
        message = (
            f"format {version} is newer than this grader reads ({FORMAT}). Upgrade eigengrade."
        )
        raise located(path, table.lines["format"], message)
    validate(table, SCHEMA, path, 1, "a case file")
    assert isinstance(table, Table)
    return table


def load_exercise(name: str, path: str, reference_path: str, support_path: str) -> Exercise:
    try:
        return _Loader(name, path, reference_path, support_path).exercise()
    except OSError as error:
        raise Fault(f"{error.filename}: {error.strerror}.") from None


def argument_problem(arguments: dict[str, Value], parameters: tuple[Parameter, ...]) -> str | None:
    names = [parameter.name for parameter in parameters]
    for name in arguments:
        if name not in names:
            return f"the function takes no argument {name!r}. {did_you_mean(name, names)}"
    for parameter in parameters:
        if parameter.required and parameter.name not in arguments:
            return f"the input lacks the argument {parameter.name!r}. Add it."
    return None


def _read_if_present(path: str) -> bytes | None:
    if not os.path.exists(path):
        return None
    with open(path, "rb") as file:
        return file.read()


def _untabled(value: Value) -> Value:
    if isinstance(value, dict):
        return {key: _untabled(item) for key, item in value.items()}
    return [_untabled(item) for item in value] if isinstance(value, list) else value


class _Loader:
    def __init__(self, name: str, path: str, reference_path: str, support_path: str) -> None:
        self.name, self.path = name, path
        self.reference_path, self.support_path = reference_path, support_path
        self.table = read_case_file(path)
        self.reference = _read_if_present(reference_path)
        self.support = _read_if_present(support_path)
        self.function: str = self.table.get("function", name)

    def fault(self, table: Table, key: str, message: str) -> Fault:
        return located(self.path, table.lines.get(key, table.line), message)

    def exercise(self) -> Exercise:
        table = self.table
        pristine = self.stub()
        parameters = stub.parameters_of(pristine, self.function, f"{self.path} (stub)")
        names = [parameter.name for parameter in parameters]
        for name in table.get("arrays", ()):
            if name not in names:
                message = f"the function takes no argument {name!r}. {did_you_mean(name, names)}"
                raise self.fault(table, "arrays", message)
        if "generate" in table:
            self.require_support(table, "generate")
            self.require_reference(table, "generate", "generated cases take their answers from it")
        imports = tuple(table.get("imports", ["numpy"]))
        return Exercise(
            name=self.name,
            function=self.function,
            parameters=parameters,
            path=self.path,
            cases=self.cases(parameters),
            rule=self.rule(table),
            bonus=self.bonus(),
            imports=imports,
            arrays=tuple(table.get("arrays", ())),
            limits=Limits(**table.get("limits", {})),
            forbid=self.forbid(imports),
            unchanged_inputs=table.get("unchanged_inputs", False),
            generate=table.get("generate"),
            mistakes=tuple(map(self.mistake, table.get("mistakes", ()))),
            stub=pristine,
            reference=self.reference,
            support=self.support,
            **{key: table[key] for key in _COPIED if key in table},
        )

    def stub(self) -> str:
        if "stub" in self.table:
            return str(self.table["stub"])
        if self.reference is not None:
            return stub.derive_stub(self.reference, self.function, self.reference_path)
        names = ", ".join(map(str, self.table["cases"][0]["input"]))
        return f"def {self.function}({names}):\n    pass\n"

    def forbid(self, imports: tuple[str, ...]) -> tuple[str, ...]:
        names = tuple(self.table.get("forbid", ()))
        for name in names:
            top, dot, _ = name.partition(".")
            if dot and top not in imports and top not in sys.stdlib_module_names:
                message = f"{top} is not a module that this exercise allows."
                fix = "Spell it in full, as in numpy.linalg.svd."
                raise self.fault(self.table, "forbid", f"{message} {fix}")
        return names

    def bonus(self) -> Bonus | None:
        if "bonus" not in self.table:
            return None
        entry = self.table["bonus"]
        bonus = Bonus(entry["points"], tuple(entry.get("without", ["numpy"])))
        if "numpy" in bonus.without and self.table.get("arrays"):
            message = (
                "'arrays' needs NumPy, so nobody could earn this bonus. Remove one of the two."
            )
            raise self.fault(self.table, "bonus", message)
        return bonus

    def cases(self, parameters: tuple[Parameter, ...]) -> tuple[Case, ...]:
        cases: dict[str, Case] = {}
        for entry in self.table["cases"]:
            name = str(entry["name"])
            if not name.strip():
                raise self.fault(entry, "name", "the case's name is empty. Give it one.")
            if name in cases:
                message = f"duplicate case name {name!r} (first on line {cases[name].line})."
                raise self.fault(entry, "name", f"{message} Rename one.")
            if problem := argument_problem(entry["input"], parameters):
                raise self.fault(entry, "input", problem)
            if "raises" in entry and "expected" in entry:
                raise self.fault(entry, "raises", "a case has 'expected' or 'raises'. Remove one.")
            if "raises" not in entry and "expected" not in entry:
                self.require_reference(entry, "name", "this case has no 'expected'")
            cases[name] = Case(
                name,
                _untabled(entry["input"]),
                self.rule(self.table, entry),
                _untabled(entry.get("expected")),
                stored="expected" in entry,
                line=entry.line,
                **{key: entry[key] for key in _COPIED_FROM_CASE if key in entry},
            )
        return tuple(cases.values())

    def rule(self, *owners: Table) -> Rule:
        """The rule from each owner's `compare`, where later keys override earlier ones."""
        keys: dict[str, Any] = {}
        for owner in owners:
            keys |= owner.get("compare", {})
        return self.rule_from(keys, owners[-1])

    def rule_from(self, keys: dict[str, Any], owner: Table) -> Rule:
        default = (0.0, 0.0) if keys.keys() & {"atol", "rtol"} else Rule()[:2]
        atol, rtol = keys.get("atol", default[0]), keys.get("rtol", default[1])
        if keys.get("decimals") is not None:
            # Rounding moves an answer by half a unit, and either side of a boundary is right.
            atol = max(atol, float(f"0.51e-{keys['decimals']}"))
        if keys.get("up_to") == "relabeling":
            atol = rtol = 0.0  # labels are names, not amounts
        inherited = {key: keys[key] for key in keys.keys() & {"atol", "rtol", "decimals", "up_to"}}
        written = keys.get("parts", {})
        for part in written.values():
            if "check" in part:
                raise self.fault(part, "check", "a check sees the whole answer. Move it up.")
            if "signs_with" in part and "signs_with" in written.get(part["signs_with"], part):
                message = (
                    "'signs_with' must name another part, one with no 'signs_with' of its own."
                )
                raise self.fault(part, "signs_with", message)
        check = None
        if keys.get("check"):
            check = Check(
                self.require_support(owner, "compare", keys["check"]),
                self.support_path,
                keys["check"],
            )
        return Rule(
            atol,
            rtol,
            keys.get("up_to"),
            keys.get("decimals"),
            tuple(Tie(**tie) for tie in keys.get("ties", ())),
            {key: self.rule_from(inherited | part, owner) for key, part in written.items()},
            keys.get("signs_with"),
            check,
        )

    def mistake(self, entry: Table) -> Mistake:
        source = decode_source(self.require_reference(entry, "name", "a mistake is an edit of it"))
        if not (entry.get("replace") or entry.get("code")):
            raise self.fault(entry, "name", "a mistake needs 'replace' or 'code'. Add one.")
        for old, new in entry.get("replace", {}).items():
            if str(old) not in source:
                message = f"{old!r} is not in {self.reference_path}. Copy the text from there."
                raise self.fault(entry["replace"], old, message)
            source = source.replace(str(old), str(new))
        # Two lines on top disarm a coding line, which no longer holds for the re-encoded text.
        edited = f"#\n#\n{source}\n\n{entry.get('code', '')}".encode()
        rule = self.rule(self.table, entry) if "compare" in entry else None
        return Mistake(entry["name"], entry["hint"].strip(), edited, rule, entry.line)

    def require_reference(self, table: Table, key: str, reason: str) -> bytes:
        if self.reference is None:
            raise self.fault(table, key, f"{self.reference_path} is missing, and {reason}. Add it.")
        return self.reference

    def require_support(self, table: Table, key: str, function: str | None = None) -> bytes:
        function = function or table[key]
        support = self.support or b""
        if not stub.definition(stub.parse(support, self.support_path), function):
            raise self.fault(table, key, f"{self.support_path} has no `def {function}`. Add it.")
        return support
