def root(x, degree=2):
    return x**0.5
