import numpy as np


def least_squares(X: list[list[float]], y: list[float]) -> tuple[list[float], float]:
    """Return (weights, intercept) of the linear fit with the least squared error.

    X has one row for each sample, and y one target for each row.
    """
    design = np.column_stack([X, np.ones(len(X))])
    solution = np.linalg.solve(design.T @ design, design.T @ y)
    return solution[:-1].tolist(), float(solution[-1])
