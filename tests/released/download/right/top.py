import numpy as np


def top_vector(S):
    values, vectors = np.linalg.eig(S)
    best = values.argmax()
    return values[best].round(4), -vectors[:, [best]].round(4)
