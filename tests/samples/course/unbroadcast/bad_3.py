def unbroadcast(grad, shape):
    extra = grad.ndim - len(shape)
    axes = list(range(extra))
    axes += [extra + i for i, n in enumerate(shape) if n == 1]
    return grad.sum(axis=tuple(axes))
