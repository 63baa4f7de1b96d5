def root(x, degree=2):
    return x ** (1 / degree)
