import numpy as np


def best_split(X, y):
    n = len(y)
    if n < 2:
        return None
    hot = (y[:, None] == np.unique(y)).astype(float)
    total = hot.sum(axis=0)
    sizes = np.arange(1, n)
    found = []
    for f, column in enumerate(X.T):
        order = np.argsort(column)
        xs = column[order]
        left = np.cumsum(hot[order], axis=0)[:-1]
        right = total - left
        purity = (left ** 2).sum(axis=1) / sizes + (right ** 2).sum(axis=1) / (n - sizes)
        gains = purity / n - ((total / n) ** 2).sum()
        i = np.argmax(gains)
        if gains[i] > 1e-12:
            found.append((f, float(xs[i]), float(gains[i])))
    return max(found, key=lambda s: s[2], default=None)
