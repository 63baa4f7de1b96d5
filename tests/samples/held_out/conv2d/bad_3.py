import numpy as np


def add_border(x, pad):
    N, C, H, W = x.shape
    big = np.zeros((N, C, H + 2 * pad, W + 2 * pad))
    big[:, :, pad:pad + H, pad:pad + W] = x
    return big


def conv2d(x, w, b, stride, pad):
    big = add_border(x, pad)
    F, C, kh, kw = w.shape
    out_h = (big.shape[2] - kh) // stride + 1
    out_w = (big.shape[3] - kw) // stride + 1
    out = np.zeros((len(x), F, out_h, out_w))
    for n, f, i, j in np.ndindex(out.shape):
        r, c = i * stride, j * stride
        out[n, f, i, j] = np.sum(big[n, :, r:r + kh, c:c + kw] * w[f]) + b[f]
    return out


def conv2d_backward(dout, x, w, stride, pad):
    N, C, H, W = x.shape
    F, _, kh, kw = w.shape
    big = add_border(x, pad)
    dbig, dw, db = np.zeros_like(big), np.zeros_like(w), np.zeros(F)
    for n, f, i, j in np.ndindex(dout.shape):
        r, c = i, j
        g = dout[n, f, i, j]
        dbig[n, :, r:r + kh, c:c + kw] += g * w[f]
        dw[f] += g * big[n, :, r:r + kh, c:c + kw]
        db[f] += g
    return dbig[:, :, pad:pad + H, pad:pad + W], dw, db
