"""What a runner's `on_tick` raises to give up a run that nobody is waiting for any more."""


class Abandoned(BaseException):
    """Like Ctrl-C, it must get past the handlers that guard a grade from its diagnosis."""
