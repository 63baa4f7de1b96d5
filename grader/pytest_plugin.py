"""`pytest --grade`. Pytest loads this on every run, so the real work is imported on demand."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("eigengrade")
    group.addoption("--grade", action="store_true", help="grade exercises, one test for each case")
    group.addoption("--grade-course", metavar="DIR", help="as `grade --course`")
    group.addoption("--grade-seed", metavar="N", type=int, default=0, help="as `grade --seed`")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("grade"):
        config.pluginmanager.import_plugin("grader.commands.in_pytest")
