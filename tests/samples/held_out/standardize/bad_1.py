import numpy as np


def standardize(train, test):
    train = train.astype(float)
    mean = train.mean(axis=0)
    std = train.std(axis=0)
    constant = std == 0
    return (test - mean) / np.where(constant, 1.0, std)
