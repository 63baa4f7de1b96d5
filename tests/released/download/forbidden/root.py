def root(x, degree=2)
    return x
