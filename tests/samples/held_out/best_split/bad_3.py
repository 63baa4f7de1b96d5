import numpy as np


def gini(labels):
    counts = np.unique(labels, return_counts=True)[1]
    p = counts / len(labels)
    return 1 - np.sum(p ** 2)


def best_split(X, y):
    before = gini(y)
    answer = None
    most = -1
    for feature in range(X.shape[1]):
        column = X[:, feature]
        for t in np.unique(column)[:-1]:
            a = y[column <= t]
            b = y[column > t]
            gain = before - len(a) / len(y) * gini(a) - len(b) / len(y) * gini(b)
            if gain > most:
                most = gain
                answer = (feature, float(t), float(gain))
    return answer
