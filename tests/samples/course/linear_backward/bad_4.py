def linear_backward(dout, x, W):
    axes = tuple(range(dout.ndim - 1))
    outer = x[..., :, None] * dout[..., None, :]
    dW = outer.sum(axis=axes)
    db = dout.mean(axis=axes)
    return dout @ W.T, dW, db
