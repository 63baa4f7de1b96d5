import numpy as np


def standardize(train, test):
    constant = (train == train[0]).all(axis=0)
    std = np.where(constant, 1.0, train.std(axis=0))
    return (test - train.mean(axis=0)) / std
