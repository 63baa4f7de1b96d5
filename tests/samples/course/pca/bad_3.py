import numpy as np


def pca(data, k):
    n_features = data.shape[1]
    correlation = np.atleast_2d(np.corrcoef(data, rowvar=False))
    eigenvalues, eigenvectors = np.linalg.eigh(correlation)
    ranking = sorted(range(n_features), key=lambda i: eigenvalues[i], reverse=True)
    components = np.zeros((n_features, k))
    for place in range(k):
        components[:, place] = eigenvectors[ranking[place]]
    return np.around(components, decimals=4)
