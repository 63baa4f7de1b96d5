import numpy as np


class KVCache:
    """Causal attention over a sequence that arrives in pieces."""

    def __init__(self) -> None:
        """Start with no tokens."""
        pass

    def reset(self) -> None:
        """Forget every token, ready for a new sequence."""
        pass

    def attend(self, q: np.ndarray, k: np.ndarray, v: np.ndarray) -> np.ndarray:
        """Remember the new tokens' keys and values, and return the new tokens' outputs."""
        pass
