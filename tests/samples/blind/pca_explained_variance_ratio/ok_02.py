import math

def pca_explained_variance_ratio(X, k):
    mx, my = (math.fsum(c) / len(X) for c in zip(*X))
    pts = [(x - mx, y - my) for x, y in X]
    theta = 0.5 * math.atan2(2 * sum(x * y for x, y in pts), sum(x * x - y * y for x, y in pts))
    c, s = math.cos(theta), math.sin(theta)
    along = sum((c * x + s * y) ** 2 for x, y in pts)
    across = sum((c * y - s * x) ** 2 for x, y in pts)
    return [v / (along + across) for v in sorted((along, across), reverse=True)[:k]]
