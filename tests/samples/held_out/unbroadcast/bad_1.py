def unbroadcast(grad, shape):
    out = grad
    if out.ndim > len(shape):
        out = out.sum(axis=0)
    for axis in range(len(shape)):
        if shape[axis] == 1:
            out = out.sum(axis=axis, keepdims=True)
    return out
