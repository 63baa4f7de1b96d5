import numpy as np


def pca(data: np.ndarray, k: int) -> np.ndarray:
    Xs = (data - data.mean(axis=0)) / data.std(axis=0)
    ev, E = np.linalg.eigh(np.cov(Xs, rowvar=False))
    E = E[:, ev.argsort()[::-1][:k]]
    for j in range(k):
        if E[0, j] < 0:
            E[:, j] *= -1
    return np.round(E, 4)

if __name__ == "__main__":
    print(pca(np.array([[1, 2], [3, 4], [5, 6]]), 1))
