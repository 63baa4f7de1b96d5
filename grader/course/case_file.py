"""Opens cases/NAME.yaml, and the files that belong to it."""

import os
import re
from collections.abc import Mapping
from typing import Any

from grader.cache import NO_CACHE, Cache
from grader.course import given
from grader.course.definitions import parse
from grader.course.folder import CourseFolder
from grader.course.headings import heading_of
from grader.course.modules import modules_beside, on_disk
from grader.course.rules import rule_of
from grader.course.schema import SCHEMA
from grader.course.section import Section
from grader.course.sources import read_source
from grader.course.validation import refuse_newer_format, validate
from grader.course.yaml_reader import read_yaml
from grader.fault import Fault, located
from grader.model.exercise import Heading, Rule, Support
from grader.model.program import Module, module_at
from grader.syntax.dependencies import bound, imported_modules
from grader.syntax.spelling import did_you_mean


def read_case_file(path: str, cache: Cache = NO_CACHE) -> Section:
    document = read_yaml(path, cache)
    if document is None or (type(document) is Section and document.get("cases", 0) in (None, [])):
        message = "there are no cases. List them under 'cases', with name and input."
        raise located(path, document.lines["cases"] if document else 1, message)
    refuse_newer_format(document, path)
    validate(document, SCHEMA, path, 1, "a case file")
    assert isinstance(document, Section)
    return document


class CaseFile:
    """A valid document, with the exercises, the reference and the support that it refers to."""

    def __init__(
        self, name: str, course: CourseFolder, headings: Mapping[str, Heading], cache: Cache
    ) -> None:
        self.course, self.path = course, course.case_files[name]
        self.document = read_case_file(self.path, cache)
        self.heading = heading_of(name, self.document)
        self.headings = {**headings, name: self.heading}
        self.imports = tuple(self.document.get("imports", ["numpy"]))
        self.needs = self.needed(self.heading, ())
        self.reference_path = course.path("solutions", *self.heading.file.split("/"))
        self.reference = self.reference_modules()
        self.support_path = course.path("cases", f"{name}.py")
        self.support_names: set[str] = set()
        self.support = self.read_support()

    def fault(self, section: Section, key: Any, message: str) -> Fault:
        return located(self.path, section.lines.get(key, section.line), message)

    def needed(self, heading: Heading, chain: tuple[str, ...]) -> dict[str, Heading]:
        """All that it needs, each after what that needs in turn."""
        chain = (*chain, heading.name)
        found: dict[str, Heading] = {}
        for name in heading.needs:
            if name in chain:
                message = f"'needs' goes round in a cycle: {' -> '.join([*chain, name])}."
                raise self.fault(self.document, "needs", f"{message} Break it.")
            if name not in self.headings:
                message = f"{heading.name} needs {name!r}, which is no exercise."
                advice = did_you_mean(name, self.headings)
                raise self.fault(self.document, "needs", f"{message} {advice}")
            if name not in found:
                found |= self.needed(self.headings[name], chain) | {name: self.headings[name]}
        return found

    def reference_modules(self) -> tuple[Module, ...]:
        if not os.path.exists(self.reference_path):
            return ()
        modules: dict[str, Module] = {}
        for file in dict.fromkeys(each.file for each in (self.heading, *self.needs.values())):
            source = read_source(self.course.path("solutions", *file.split("/")))
            if source.problem:
                raise Fault(f"{source.path}: {source.problem}")
            for module in (module_at(file, source), *modules_beside(source, file, on_disk())):
                modules.setdefault(module.name, module)
        return tuple(modules.values())

    def read_support(self) -> Support | None:
        if not os.path.exists(self.support_path):
            return None
        source = read_source(self.support_path)
        tree = parse(source.code, self.support_path)
        self.support_names = set().union(*map(bound, tree.body))
        try:
            files = given.named_files(self.course, tree)
        except ValueError as error:
            raise Fault(f"{self.support_path}: of the files that it names, {error}.") from None
        imports = sorted({name.partition(".")[0] for name in imported_modules(tree)})
        name = re.sub(r"\W", "_", self.heading.name)
        return Support(Module(f"cases.{name}", source), files, tuple(imports))

    def rule(self, *owners: Section) -> Rule:
        rule = rule_of(list(owners), self.fault)
        if rule.check:
            self.require_support(owners[-1], "compare", rule.check)
        return rule

    def require_reference(self, section: Section, key: str, reason: str) -> bytes:
        if not self.reference:
            message = f"{self.reference_path} is missing, and {reason}. Add it."
            raise self.fault(section, key, message)
        return self.reference[0].source.code

    def require_support(self, section: Section, key: str, function: str) -> None:
        if function not in self.support_names:
            raise self.fault(section, key, f"{self.support_path} has no `def {function}`. Add it.")
