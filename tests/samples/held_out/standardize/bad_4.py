import numpy as np


def standardize(train, test):
    n = train.shape[0]
    mu = np.mean(train, axis=0)
    variance = np.sum((train - mu) ** 2, axis=0) / (n - 1)
    sigma = np.sqrt(variance)
    centered = test - mu
    return centered / sigma
