import math


def unit(v):
    length = math.hypot(*v)
    if length == 0:
        raise ValueError("the zero vector has no direction")
    return [x / length for x in v]
