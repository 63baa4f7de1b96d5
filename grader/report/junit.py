"""JUnit XML: a suite for each exercise, and a test for each case."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from grader.model.result import ExerciseResult, Result
from grader.report.lines import inert, one_line
from grader.report.text import case_details, case_text

_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(result: Result) -> str:
    root = Element("testsuites", name="eigengrade")
    names = [each.exercise.name for each in result.exercises]
    for each in result.exercises:
        # GitLab keeps only the first of the cases that share a name.
        name = each.exercise.name
        _add_suite(root, each, f"{name} ({each.path})" if names.count(name) > 1 else name)
    for number, fault in enumerate(result.faults, 1):
        suite = SubElement(root, "testsuite", name="eigengrade")
        case = SubElement(suite, "testcase", classname="eigengrade", name=f"grader fault {number}")
        SubElement(case, "error", message=one_line(fault)).text = inert(fault)
    for element in (root, *root):
        for attribute, tag in _COUNTS.items():
            element.set(attribute, str(len(list(element.iter(tag)))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root).decode()}\n'


def _add_suite(root: Element, result: ExerciseResult, name: str) -> None:
    suite = SubElement(root, "testsuite", name=one_line(name))
    properties = SubElement(suite, "properties")
    for key in ("score", "max_score", "bonus"):
        SubElement(properties, "property", name=key, value=str(getattr(result, key)))
    for case in result.cases:
        element = SubElement(suite, "testcase", classname=one_line(name), name=one_line(case.name))
        element.set("file", one_line(result.path))
        if case.status != "passed":
            # Never <skipped>: CI shows that as green, and these cases earned nothing.
            tag = "failure" if case.status == "failed" else "error"
            problem = SubElement(element, tag, message=one_line(case_text(result, case)))
            problem.text = case_details(result, case)
