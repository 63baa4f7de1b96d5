import math
import numpy as np


def gmm_step(X, weights, means, variances):
    points = X.astype(float).tolist()
    n, d = X.shape
    k = len(weights)
    resp = []
    for x in points:
        scores = []
        for j in range(k):
            s = math.log(weights[j])
            for f in range(d):
                v = float(variances[j][f])
                s -= (x[f] - float(means[j][f])) ** 2 / (2 * v)
                s -= 0.5 * math.log(2 * math.pi * v)
            scores.append(s)
        top = max(scores)
        e = [math.exp(s - top) for s in scores]
        resp.append([value / sum(e) for value in e])
    new_w, new_m, new_v = np.zeros(k), np.zeros((k, d)), np.zeros((k, d))
    for j in range(k):
        total = math.fsum(r[j] for r in resp)
        new_w[j] = total / n
        for f in range(d):
            m = math.fsum(r[j] * x[f] for r, x in zip(resp, points)) / total
            new_m[j, f] = m
            new_v[j, f] = sum(r[j] * (x[f] - m) ** 2 for r, x in zip(resp, points)) / total
    return new_w, new_m, new_v
