import numpy as np


def nucleus(logits: np.ndarray, temperature: float, p: float) -> np.ndarray:
    """Return each token's chance of being drawn, which is 0 outside the nucleus."""
    pass


def sample_top_p(
    logits: np.ndarray, temperature: float, p: float, n: int, rng: np.random.Generator
) -> np.ndarray:
    """Return the indices of n tokens, each drawn independently from the nucleus."""
    pass
