import numpy as np


class KVCache:
    """Causal attention over a sequence that arrives in pieces."""

    def __init__(self) -> None:
        """Start with no tokens."""
        self.reset()

    def reset(self) -> None:
        """Forget every token, ready for a new sequence."""
        self.keys: list[np.ndarray] = []
        self.values: list[np.ndarray] = []

    def attend(self, q: np.ndarray, k: np.ndarray, v: np.ndarray) -> np.ndarray:
        """Remember the new tokens' keys and values, and return the new tokens' outputs."""
        self.keys.append(k)
        self.values.append(v)
        K, V = np.concatenate(self.keys), np.concatenate(self.values)

        # The queries are the last tokens of the sequence, not the first.
        positions = np.arange(len(K))
        visible = positions <= positions[-len(q) :, None]

        scores = np.where(visible, q @ K.T / np.sqrt(q.shape[1]), -np.inf)
        weights = np.exp(scores - scores.max(axis=1, keepdims=True))
        return weights / weights.sum(axis=1, keepdims=True) @ V
