import numpy as np


def rope(x: np.ndarray, offset: int, base: float) -> np.ndarray:
    """Rotate each neighbouring pair of features by an angle that grows with the position."""
    pass
