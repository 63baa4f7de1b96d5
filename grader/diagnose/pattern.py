"""A way in which a wrong answer can be related to the right one."""

from collections.abc import Callable
from typing import NamedTuple

from grader.diagnose import chance
from grader.diagnose.trials import Trial

Test = Callable[[Trial], bool]


class Pattern(NamedTuple):
    test: Test
    label: str
    sentence: str
    # A habit must hold where the submission passes too: an order that is only sometimes reversed
    # was never sorted, and a factor that is only sometimes there is no constant.
    is_habit: bool = False
    allows_ties: bool = False  # most need the one right answer
    allows_samples: bool = False  # it can be seen in a sample of a large answer
    clues: chance.Clues = chance.changed_entries
    bits: float = chance.FOR_A_CAUSE  # that the clues must be worth

    def can_judge(self, trial: Trial) -> bool:
        is_legible = trial.extent == "whole" or (trial.extent == "sample" and self.allows_samples)
        return is_legible and (self.allows_ties or not trial.rule.ties)

    def holds(self, trial: Trial) -> bool:
        try:
            return self.test(trial)
        except (TypeError, ValueError, ArithmeticError, LookupError):  # not that kind of value
            return False
