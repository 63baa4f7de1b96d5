def pca_explained_variance_ratio(X, k):
    mx = my = sxx = sxy = syy = 0.0
    for i, (x, y) in enumerate(X, 1):
        dx, dy = x - mx, y - my
        mx += dx / i
        my += dy / i
        sxx += dx * (x - mx)
        sxy += dx * (y - my)
        syy += dy * (y - my)
    mid = (sxx + syy) / 2
    r = (((sxx - syy) / 2) ** 2 + sxy ** 2) ** 0.5
    return [lam / (2 * mid) for lam in (mid + r, mid - r)][:k]
