import numpy as np

# The shape of x, the window's size, the stride and the padding.
SIZES = [((1, 1, 2, 2), 2, 1, 0), ((1, 1, 3, 2), 2, 1, 0), ((1, 1, 2, 3), 1, 2, 0)]
SIZES += [((1, 2, 2, 4), 2, 2, 0), ((2, 1, 3, 3), 3, 1, 1), ((1, 1, 5, 6), 2, 3, 1)]
SIZES += [((2, 3, 5, 4), 3, 2, 1), ((1, 2, 6, 7), 4, 2, 2)]


def inputs(rng):
    def numbers(low, high, *shape):
        return np.reshape([rng.randint(low, high) / 2 for _ in range(np.prod(shape))], shape)

    for shape, size, stride, pad in SIZES:
        out_h, out_w = ((length + 2 * pad - size) // stride + 1 for length in shape[2:])
        dout = numbers(-9, 9, *shape[:2], out_h, out_w)
        # Few distinct values, mostly negative, so that ties and the padding both matter.
        yield {
            "dout": dout,
            "x": numbers(-6, 2, *shape),
            "size": size,
            "stride": stride,
            "pad": pad,
        }
