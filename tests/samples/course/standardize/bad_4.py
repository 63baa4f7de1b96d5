import numpy as np


def standardize(train, test):
    mu = np.mean(test, axis=0)
    sigma = np.std(train, axis=0, ddof=1)
    sigma[np.ptp(train, axis=0) == 0] = 1.0
    return (test - mu) / sigma
