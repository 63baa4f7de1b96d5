def dropout(x, p, training, rng):
    if not training:
        return x.copy(), None
    factor = 1 / (1 - p) if p < 1 else 0.0
    mask = rng.binomial(1, 1 - p, size=x.shape)
    out = x * mask * factor
    return out, (mask, factor)


def dropout_backward(dout, cache):
    if cache is None:
        return dout.copy()
    mask, factor = cache
    return dout * mask
