import numpy as np


def least_squares(X, y):
    A = np.column_stack([np.array(X, dtype=float), np.ones(len(X))])
    v = np.linalg.solve(A.T @ A, A.T @ np.array(y, dtype=float))
    return v[:-1].tolist(), float(v[-1])
