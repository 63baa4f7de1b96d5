import numpy as np


def top_vector(S):
    U, s, _ = np.linalg.svd(S)
    return s[0].round(4), U[:, :1].round(4)
