def least_squares(X, y):
    n = len(y)
    ybar = sum(y) / n
    w = []
    b = ybar
    for column in zip(*X):
        xbar = sum(column) / n
        sxy = sum((x - xbar) * (t - ybar) for x, t in zip(column, y))
        sxx = sum((x - xbar) ** 2 for x in column)
        w.append(sxy / sxx)
        b -= w[-1] * xbar
    return w, b
