import numpy as np


def nucleus(logits, temperature, p):
    chances = np.zeros(len(logits))
    if temperature == 0:
        chances[np.argmax(logits)] = 1.0
        return chances
    probs = np.exp((logits - logits.max()) / temperature)
    probs /= probs.sum()
    if p >= 1:
        return probs
    order = np.argsort(-probs, kind="stable")
    count = np.searchsorted(np.cumsum(probs[order]), p) + 1
    keep = order[:count]
    chances[keep] = probs[keep]
    return chances / chances.sum()


def sample_top_p(logits, temperature, p, n, rng):
    return rng.choice(len(logits), size=n, p=nucleus(logits, temperature, p))
