import numpy as np


def conv2d(x, w, b, stride, pad):
    N, C, H, W = x.shape
    F, _, kh, kw = w.shape
    xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)))
    out_h = (H + 2 * pad - kh) // stride + 1
    out_w = (W + 2 * pad - kw) // stride + 1
    out = np.zeros((N, F, out_h, out_w))
    for n, f, i, j in np.ndindex(out.shape):
        r, c = i * stride, j * stride
        out[n, f, i, j] = np.sum(xp[n, :, r:r + kh, c:c + kw] * w[f]) + b[f]
    return out


def conv2d_backward(dout, x, w, stride, pad):
    H, W = x.shape[2:]
    F, _, kh, kw = w.shape
    xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)))
    dxp = np.zeros_like(xp)
    dw = np.zeros_like(w)
    db = np.zeros(F)
    for n, f, i, j in np.ndindex(dout.shape):
        g = dout[n, f, i, j]
        r, c = i * stride, j
        dxp[n, :, r:r + kh, c:c + kw] += g * w[f]
        dw[f] += g * xp[n, :, r:r + kh, c:c + kw]
        db[f] += g
    return dxp[:, :, :H, :W], dw, db
