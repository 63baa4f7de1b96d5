import numpy as np


def unit(v: list[float]) -> list[float]:
    """Return v scaled to length 1."""
    length = np.linalg.norm(v)
    if length == 0:
        raise ValueError("the zero vector has no direction")
    return [x / length for x in v]
