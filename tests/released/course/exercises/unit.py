import numpy as np


def unit(v: list[float]) -> list[float]:
    """Return v scaled to length 1."""
    pass
