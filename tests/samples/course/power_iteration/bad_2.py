import numpy as np


def normalize(v):
    return v / np.sqrt(np.sum(v ** 2))


def power_iteration(matvec, start):
    vector = normalize(start.astype(float))
    count = 0
    while count < 500:
        product = matvec(vector)
        count += 1
        value = np.dot(vector, product)
        residual = np.linalg.norm(product - value * vector)
        if residual <= 1e-8:
            break
        vector = normalize(product)
    return value, vector
