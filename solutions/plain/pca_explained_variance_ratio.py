import math


def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    u, v = ([x - sum(column) / len(X) for x in column] for column in zip(*X, strict=True))
    uu, uv, vv = (
        sum(a * b for a, b in zip(p, q, strict=True)) for p, q in ((u, u), (u, v), (v, v))
    )
    spread = math.hypot(uu - vv, 2 * uv) / (uu + vv)
    return [(1 + spread) / 2, (1 - spread) / 2][:k]
