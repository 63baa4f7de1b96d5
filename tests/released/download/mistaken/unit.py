def unit(v):
    length = sum(abs(x) for x in v)
    if length == 0:
        raise ValueError("the zero vector has no direction")
    return [x / length for x in v]
