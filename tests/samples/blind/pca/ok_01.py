import numpy as np


class Model:
    def fit(self, X):
        S = np.cov(X, rowvar=False)
        s = np.sqrt(np.diag(S))
        _, v = np.linalg.eigh(S / np.outer(s, s))
        self.axes = v[:, ::-1]
        return self

def pca(data, k):
    return Model().fit(data).axes[:, :k].round(4)
