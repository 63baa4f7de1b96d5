def unit(v):
    length = sum(x * x for x in v) ** 0.5
    if length == 0:
        raise ValueError("the zero vector has no direction")
    return [x / length for x in v]
