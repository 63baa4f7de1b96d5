"""Shares out time, so that a program which loops on everything costs only about two limits.

After two breaches, scripts are *hurried*: each gets a small share of the limit. Once the program
has finished any script, only generated ones are, and each written one gets its full time.
"""

from grader.model.program import Script

FULL_PRICE_BREACHES = 2
# Each miss in a row takes the next share. The rising ones find code that is slow but right.
_SHARES = 1 / 40, 1 / 20, 1 / 8, *[1 / 80] * 7
_LEAST_SECONDS = 0.02


class Budget:
    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.breaches = 0
        self.misses = {False: 0, True: 0}  # in a row, among visible and among hidden scripts
        self.slowest: float | None = None  # of the scripts that finished

    def hurries(self, script: Script) -> bool:
        if self.breaches < FULL_PRICE_BREACHES:
            return False
        return script.generated or self.slowest is None

    def seconds_for(self, script: Script) -> float:
        if not self.hurries(script):
            return self.limit
        share = _SHARES[self.misses[script.hidden]] * self.limit
        return min(self.limit, max(share, _LEAST_SECONDS, 4 * (self.slowest or 0)))

    def admits(self, script: Script, had: float | None) -> bool:
        """Whether a script gets a turn. `had` is the time in which it was cut short, if it was."""
        if not self.hurries(script):
            return True
        if self.misses[script.hidden] == len(_SHARES):
            return False
        return had is None or had < 2 * (self.slowest or 0)

    def record_breach(self, script: Script) -> None:
        if self.hurries(script):
            self.misses[script.hidden] += 1
        self.breaches += 1

    def record_finish(self, script: Script, spent: float) -> None:
        self.misses[script.hidden] = 0
        self.slowest = max(self.slowest or 0, spent)
