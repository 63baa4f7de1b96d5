def root(x, degree=2):
    """Return any real root of x."""
