import numpy as np

# The shapes of x and w, the stride and the padding.
SIZES = [
    ((1, 1, 1, 2), (1, 1, 1, 1), 1, 0),
    ((1, 1, 3, 2), (1, 1, 2, 1), 1, 0),
    ((1, 2, 2, 2), (1, 2, 2, 2), 1, 0),
    ((2, 1, 2, 2), (2, 1, 1, 2), 1, 1),
    ((1, 1, 5, 4), (2, 1, 3, 3), 2, 1),
    ((1, 3, 4, 6), (2, 3, 2, 3), 2, 0),
    ((2, 2, 2, 3), (3, 2, 4, 3), 1, 2),
    ((3, 2, 7, 6), (4, 2, 3, 4), 3, 2),
]


def inputs(rng):
    def numbers(*shape):
        return np.reshape([rng.randint(-20, 20) / 10 for _ in range(np.prod(shape))], shape)

    for images, filters, stride, pad in SIZES:
        out_h, out_w = ((images[axis] + 2 * pad - filters[axis]) // stride + 1 for axis in (2, 3))
        yield {
            "x": numbers(*images),
            "w": numbers(*filters),
            "b": numbers(filters[0]),
            "dout": numbers(images[0], filters[0], out_h, out_w),
            "stride": stride,
            "pad": pad,
        }
