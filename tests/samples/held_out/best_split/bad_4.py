import numpy as np


def best_split(X, y):
    n, d = X.shape
    classes, codes = np.unique(y, return_inverse=True)
    onehot = np.eye(len(classes))[codes]
    total = onehot.sum(axis=0)
    parent = 1 - np.sum((total / n) ** 2)
    best, best_gain = None, 1e-12
    for f in range(d):
        order = np.argsort(X[:, f])
        values = X[order, f]
        left = np.zeros(len(classes))
        for i in range(n - 1):
            left += onehot[order[i]]
            if values[i] == values[i + 1]:
                continue
            right = total - left
            nl, nr = i + 1, n - i - 1
            gain = parent - (nl - left @ left / nl + nr - right @ right / nr) / n
            if gain > best_gain:
                best_gain = gain
                best = (f, float(values[i + 1]), float(gain))
    return best
