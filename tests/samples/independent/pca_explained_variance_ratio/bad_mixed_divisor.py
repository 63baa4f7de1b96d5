import math
import statistics as st


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    x = [row[0] for row in X]
    y = [row[1] for row in X]
    a, d, b = st.pvariance(x), st.pvariance(y), st.covariance(x, y)
    h = math.sqrt(((a - d) / 2) ** 2 + b * b)
    return [((a + d) / 2 + s * h) / (a + d) for s in (1, -1)][:k]
