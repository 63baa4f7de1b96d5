import numpy as np


def taps(size, kernel, stride, pad):
    """table[i, u, p] is 1 when kernel entry u of window i lands on pixel p."""
    count = (size + 2 * pad - kernel) // stride + 1
    where = np.arange(count)[:, None] * stride + np.arange(kernel) - pad
    return (where[:, :, None] == np.arange(size)).astype(float)


def tables(x, w, stride, pad):
    rows = taps(x.shape[2], w.shape[2], stride, pad)
    cols = taps(x.shape[3], w.shape[3], stride, pad)
    patches = np.tensordot(np.tensordot(x, rows, (2, 2)), cols, (2, 2))
    return rows, cols, patches


def conv2d(x, w, b, stride, pad):
    patches = tables(x, w, stride, pad)[2]
    out = np.einsum("nciujv,fcuv->nfij", patches, w)
    return out + b.reshape(1, -1, 1, 1)


def conv2d_backward(dout, x, w, stride, pad):
    rows, cols, patches = tables(x, w, stride, pad)
    dpatches = np.einsum("nfij,fcuv->nciujv", dout, w[:, :, ::-1, ::-1])
    dx = np.tensordot(dpatches, rows, ((2, 3), (0, 1)))
    dx = np.tensordot(dx, cols, ((2, 3), (0, 1)))
    dw = np.einsum("nfij,nciujv->fcuv", dout, patches)
    db = np.einsum("nfij->f", dout)
    return dx, dw, db
