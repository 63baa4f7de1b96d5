import numpy as np


def windows(x, w, stride, pad):
    padded = np.pad(x, [(0, 0)] * 2 + [(pad, pad)] * 2)
    view = np.lib.stride_tricks.sliding_window_view(padded, w.shape[2:], axis=(2, 3))
    return view[:, :, ::stride, ::stride]


def conv2d(x, w, b, stride, pad):
    return np.einsum("ncijuv,fcuv->nfij", windows(x, w, stride, pad), w) + b[:, None, None]


def conv2d_backward(dout, x, w, stride, pad):
    n, c, h, wd = x.shape
    oh, ow = dout.shape[2:]
    dw = np.einsum("ncijuv,nfij->fcuv", windows(x, w, stride, pad), dout)
    dx = np.zeros((n, c, h + 2 * pad, wd + 2 * pad))
    for u in range(w.shape[2]):
        for v in range(w.shape[3]):
            piece = np.einsum("nfij,fc->ncij", dout, w[:, :, u, v])
            dx[:, :, u:u + oh * stride:stride, v:v + ow * stride:stride] += piece
    if pad:
        dx = dx[:, :, pad:-pad, pad:-pad]
    return dx, dw, dout.sum(axis=(0, 2, 3))
