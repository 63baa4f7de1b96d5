import math
import statistics as st

def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    f1, f2 = [[float(v) for v in c] for c in zip(*X)]
    p, q, r = st.variance(f1), st.variance(f2), st.covariance(f1, f2)
    spread = math.hypot(p - q, 2 * r)
    eigenvalues = [(p + q + spread) / 2, (p + q - spread) / 2]
    return [100 * e / (p + q) for e in eigenvalues[:k]]
