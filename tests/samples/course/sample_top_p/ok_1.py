import numpy as np


def nucleus(logits, temperature, p):
    out = np.zeros(len(logits))
    if temperature == 0:
        out[np.argmax(logits)] = 1.0
        return out
    probs = np.exp((logits - logits.max()) / temperature)
    probs /= probs.sum()
    if p >= 1:
        return probs
    order = np.argsort(-probs, kind="stable")
    keep = order[:np.searchsorted(np.cumsum(probs[order]), p) + 1]
    out[keep] = probs[keep]
    return out / out.sum()


def sample_top_p(logits, temperature, p, n, rng):
    return rng.choice(len(logits), size=n, p=nucleus(logits, temperature, p))
