"""How long a script has run, and how long it may."""

import time

from grader.run.process import Process

TICK = 0.02
# A clock that can be fooled into "waiting for a core" still runs out in the end.
WALL_FACTOR = 100


class Clock:
    """Charges for computing and for sleeping, but not for waiting one's turn on a core."""

    def __init__(self, process: Process, seconds: float) -> None:
        self.process, self.seconds = process, seconds
        self.cpu_at_start = process.cpu_seconds()
        self.last_tick = time.monotonic()
        self.blocked = self.wall = 0.0

    def tick_is_due(self) -> bool:
        return time.monotonic() - self.last_tick >= TICK

    def tick(self, runnable: bool) -> None:
        now = time.monotonic()
        # One sample cannot speak for a long gap, in which the grader itself was held up.
        interval, self.last_tick = min(now - self.last_tick, 2 * TICK), now
        self.wall += interval
        if not runnable:
            self.blocked += interval

    def spent(self) -> float:
        return self.process.cpu_seconds() - self.cpu_at_start + self.blocked

    def is_over(self) -> bool:
        return self.spent() > self.seconds or self.wall > WALL_FACTOR * max(self.seconds, 1)
