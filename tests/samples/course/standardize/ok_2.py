import numpy as np


def standardize(train, test):
    train = train.astype(float)
    n = train.shape[0]
    mean = np.sum(train, axis=0) / n
    variance = np.sum((train - mean) ** 2, axis=0) / n
    deviation = np.sqrt(variance)
    deviation[train.max(axis=0) == train.min(axis=0)] = 1
    centered = test - mean
    return centered / deviation
