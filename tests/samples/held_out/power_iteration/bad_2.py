import numpy as np


def unit(u):
    return u / np.linalg.norm(u)


def power_iteration(matvec, start):
    vector = unit(start)
    calls = 0
    while calls < 500:
        product = matvec(vector)
        calls += 1
        eigenvalue = np.dot(vector, product)
        residual = np.linalg.norm(product - eigenvalue * vector)
        vector = unit(product)
        if residual <= 1e-8:
            break
    return eigenvalue, vector
