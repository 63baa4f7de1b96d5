class RunningCov:
    """No numpy needed."""
    def __init__(self):
        self.n = 0
        self.mx = self.my = self.xx = self.xy = self.yy = 0.0

    def add(self, x, y):
        self.n += 1
        dx, dy = x - self.mx, y - self.my
        self.mx += dx / self.n
        self.my += dy / self.n
        self.xx += dx * (x - self.mx)
        self.xy += dx * (y - self.my)
        self.yy += dy * (y - self.my)

def pca_explained_variance_ratio(X: list[list[float]], k: int) -> list[float]:
    rc = RunningCov()
    for x, y in X:
        rc.add(x - X[0][0], y - X[0][1])
    mid = (rc.xx + rc.yy) / 2
    r = (((rc.xx - rc.yy) / 2) ** 2 + rc.xy ** 2) ** 0.5
    return [(mid + r) / (2 * mid), (mid - r) / (2 * mid)][:k]
