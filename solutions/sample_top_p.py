import numpy as np


def nucleus(logits: np.ndarray, temperature: float, p: float) -> np.ndarray:
    """Return each token's chance of being drawn, which is 0 outside the nucleus."""
    if temperature == 0:
        return (np.arange(len(logits)) == logits.argmax()).astype(float)
    probs = np.exp((logits - logits.max()) / temperature)
    probs /= probs.sum()

    # A token is dropped if those ranked above it already reach p.
    ranked = np.argsort(-logits, kind="stable")
    reached = np.cumsum(probs[ranked]) >= p
    probs[ranked[1:][reached[:-1]]] = 0
    return probs / probs.sum()


def sample_top_p(
    logits: np.ndarray, temperature: float, p: float, n: int, rng: np.random.Generator
) -> np.ndarray:
    """Return the indices of n tokens, each drawn independently from the nucleus."""
    return rng.choice(len(logits), size=n, p=nucleus(logits, temperature, p))
