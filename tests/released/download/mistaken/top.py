import numpy as np


def top_vector(S):
    values, vectors = np.linalg.eig(S)
    best = values.argmax()
    return values[best], -vectors[:, [best]]
