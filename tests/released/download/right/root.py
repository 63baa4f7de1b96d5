def root(x, degree=2):
    return (-1) ** (degree + 1) * x ** (1 / degree)
