"""Each case as a pytest item. Pytest's own collection is replaced: it would import learner code."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from grader.course.course import find_course
from grader.fault import Fault
from grader.grading.session import Session
from grader.intake.targets import Targets
from grader.model.result import CaseResult, ExerciseResult
from grader.report.lines import one_line
from grader.report.text import case_details
from grader.run.runner import Runner


@pytest.hookimpl(tryfirst=True)
def pytest_collection(session: pytest.Session) -> bool | None:
    config = session.config
    if config.pluginmanager.has_plugin("dsession"):  # xdist's workers do the collecting
        return None
    # A node id, as pytest prints it for a rerun, is TARGET::NAME.
    arguments = [str(text).partition("::") for text in config.getoption("file_or_dir")]
    names = {name for _, _, name in arguments}
    try:
        course = find_course(config.getoption("grade_course"))
        targets = Targets(course)
        named: list[str | None] = list(dict.fromkeys(target for target, _, _ in arguments))
        placements = [each for text in named or [None] for each in targets.resolve(text)]
        with Runner() as runner:
            result = Session(course, config.getoption("grade_seed"), runner).grade(placements)
    except Fault as fault:
        pytest.exit(one_line(str(fault)), returncode=2)
    if result.faults:
        pytest.exit(one_line(" ".join(result.faults)), returncode=2)
    items = [item for each in result.exercises for item in _items(session, each)]
    if names and all(names):
        items = [item for item in items if item.name in names]
    for item in items:
        config.hook.pytest_itemcollected(item=item)
    config.hook.pytest_collection_modifyitems(session=session, config=config, items=items)
    session.items, session.testscollected = items, len(items)
    config.hook.pytest_collection_finish(session=session)
    return True


def _items(session: pytest.Session, result: ExerciseResult) -> Iterator[pytest.Item]:
    path = result.path or f"{result.exercise.name}.py"
    file = _File.from_parent(session, path=Path(path).absolute(), nodeid=one_line(path))
    for case in result.cases:
        name = one_line(f"{result.exercise.name}[{case.name}]")
        yield _Case.from_parent(file, name=name, result=result, case=case)


class _File(pytest.File):
    def collect(self) -> list[pytest.Item]:
        return []


class _Case(pytest.Item):
    def __init__(self, *, result: ExerciseResult, case: CaseResult, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.result, self.case = result, case

    def runtest(self) -> None:
        if self.case.status != "passed":
            pytest.fail(case_details(self.result, self.case), pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> str:
        return str(excinfo.value)  # with --showlocals, a traceback would show hidden cases

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.result.line - 1, self.name
