"""Hypothesis, set to try the same examples on every run."""

from hypothesis import given, settings

__all__ = ["given"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
