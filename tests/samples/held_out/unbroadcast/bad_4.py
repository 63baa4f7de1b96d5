def unbroadcast(grad, shape):
    out = grad
    while out.ndim > len(shape):
        out = out.mean(axis=0)
    for axis in range(len(shape)):
        if shape[axis] == 1:
            out = out.sum(axis=axis)
    return out
