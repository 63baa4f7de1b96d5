import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv2d(x: np.ndarray, w: np.ndarray, b: np.ndarray, stride: int, pad: int) -> np.ndarray:
    """Slide the filters w over the images x, and return (N, F, out_h, out_w)."""
    patches = windows(padded(x, pad), w.shape[2:], stride)
    return np.einsum("ncijuv,fcuv->nfij", patches, w) + b[:, None, None]


def conv2d_backward(
    dout: np.ndarray, x: np.ndarray, w: np.ndarray, stride: int, pad: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return (dx, dw, db), given the gradient dout of conv2d's output."""
    images = padded(x, pad)
    dw = np.einsum("nfij,ncijuv->fcuv", dout, windows(images, w.shape[2:], stride))

    # Windows overlap, but the pixels under one entry of the kernel are all different.
    d_images = np.zeros(images.shape)
    d_patches = windows(d_images, w.shape[2:], stride)
    for u, v in np.ndindex(w.shape[2:]):
        d_patches[..., u, v] += np.einsum("nfij,fc->ncij", dout, w[..., u, v])

    height, width = x.shape[2:]
    dx = d_images[..., pad : pad + height, pad : pad + width]
    return dx, dw, dout.sum(axis=(0, 2, 3))


def padded(x: np.ndarray, pad: int) -> np.ndarray:
    """Return the images with a border of zeros."""
    return np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])


def windows(images: np.ndarray, kernel: tuple[int, ...], stride: int) -> np.ndarray:
    """Return a view (N, C, out_h, out_w, kh, kw). Writing to it writes to the images."""
    every = sliding_window_view(images, kernel, axis=(2, 3), writeable=True)
    return every[:, :, ::stride, ::stride]
