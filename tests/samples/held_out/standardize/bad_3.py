import numpy as np


def standardize(train, test):
    n = train.shape[0]
    mu = np.mean(train, axis=0)
    variance = np.sum((train - mu) ** 2, axis=0) / n
    sigma = np.sqrt(variance)
    sigma[np.isclose(sigma, 0)] = 1
    centered = test - mu
    return centered / sigma
