import numpy as np


def nucleus(logits, temperature, p):
    if temperature == 0:
        return np.eye(1, len(logits), int(np.argmax(logits)))[0]
    z = logits / temperature
    pr = np.exp(z - z.max())
    pr = pr / pr.sum()
    if p == 1:
        return pr
    idx = np.argsort(-pr, kind="mergesort")
    remove = pr[idx].cumsum() > p
    remove[0] = False
    pr[idx[remove]] = 0
    return pr / pr.sum()


def sample_top_p(logits, temperature, p, n, rng):
    pr = nucleus(logits, temperature, p)
    return np.random.choice(len(pr), n, p=pr)
