format: 1
title: Max Pooling, Backward
difficulty: medium
topic: Neural networks
minutes: 20-30
statement: |
  Max pooling keeps the largest value of each `size` by `size` window, in each channel of each
  image. Given the gradient `dout` of its output, return the gradient `dx` of its input.

  `x` is `(N, C, H, W)`, of finite floats, and gets a border `pad` wide on all four sides. Window
  `(i, j)` has its top left corner at `(i * stride, j * stride)` of the padded image. A window that
  does not fit is dropped, so `dout` is `(N, C, out_h, out_w)` with
  `out_h = (H + 2 * pad - size) // stride + 1`, and likewise `out_w`.

  - Each entry of `dout` goes, whole, to the maximum of its window. In a tie the **first** one
    wins, reading the window row by row.
  - Padding never wins. Every window holds a real pixel, since `pad <= size // 2`.
  - A pixel that wins several windows gets the sum, and one that wins none gets 0.

  `dx` has the shape of `x`. Loops are allowed, and the inputs are small.

  **Why it matters.** The gradient of any `max` is routed like this. Ties are not rare: after a
  ReLU, whole windows are 0.
hints:
  - A small change to a pixel changes a window's output only if that pixel is the maximum. Find one winner for each window.
  - Pad with `-inf`, not 0. `argmax` of a `(size, size)` window gives the first maximum as one flat index.
  - With `u, v = divmod(window.argmax(), size)`, add `dout[n, c, i, j]` to `dx[n, c, i * stride + u - pad, j * stride + v - pad]`.
arrays: [dout, x]
compare: {atol: 1e-7, rtol: 1e-6}
unchanged_inputs: true
generate: inputs

cases:
  - name: Two windows by hand
    input: {dout: [[[[10.0, 20.0]]]], x: [[[[1.0, 5.0, 2.0, 0.0], [3.0, 4.0, 7.0, 6.0]]]], size: 2, stride: 2, pad: 0}
    expected: [[[[0, 10, 0, 0], [0, 0, 20, 0]]]]
    explanation: The 5 wins the left window and the 7 wins the right one.
  - name: A window of equal values
    input: {dout: [[[[4.0]]]], x: [[[[0.0, 0.0], [0.0, 0.0]]]], size: 2, stride: 2, pad: 0}
    expected: [[[[4, 0], [0, 0]]]]
  - name: A tie across rows
    input: {dout: [[[[4.0]]]], x: [[[[1.0, 5.0], [5.0, 2.0]]]], size: 2, stride: 2, pad: 0}
    expected: [[[[0, 4], [0, 0]]]]
  - name: Nearly a tie
    input: {dout: [[[[4.0]]]], x: [[[[1.0, 0.0], [0.0, 1.000000001]]]], size: 2, stride: 2, pad: 0}
    expected: [[[[0, 0], [0, 4]]]]
  - name: Overlapping windows
    input: {dout: [[[[1.5, -4.0]]]], x: [[[[1.0, 9.0, 2.0], [3.0, 4.0, 5.0]]]], size: 2, stride: 1, pad: 0}
    expected: [[[[0, -2.5, 0], [0, 0, 0]]]]
  - name: Negative values beside the padding
    input: {dout: [[[[1.0, 2.0], [3.0, 4.0]]]], x: [[[[-1.0, -2.0], [-3.0, -4000000000000.0]]]], size: 2, stride: 2, pad: 1}
    expected: [[[[1, 2], [3, 4]]]]
  - name: The lowest value beside the padding
    input: {dout: [[[[3.0]]]], x: [[[[-2.0]]]], size: 3, stride: 1, pad: 1}
    expected: [[[[3]]]]
  - name: A stride that does not divide
    input:
      dout: [[[[1.0, 2.0]]]]
      x: [[[[1.0, 2.0, 4.0, 3.0, 9.0], [0.0, 1.0, 2.0, 1.0, 9.0], [9.0, 9.0, 9.0, 9.0, 9.0]]]]
      size: 2
      stride: 2
      pad: 0
  - name: Several images and channels
    input:
      dout: [[[[0.0]], [[-1.0]], [[1.0]]], [[[-0.9]], [[1.1]], [[-0.9]]]]
      x: [[[[1.0, -1.3], [-1.1, 1.4]], [[-0.9, -0.1], [0.6, -0.9]], [[-0.8, -0.6], [-0.3, -0.8]]],
          [[[0.1, 0.5], [1.4, -0.9]], [[0.3, 0.8], [1.1, -0.1]], [[-0.2, 1.0], [0.5, 0.9]]]]
      size: 2
      stride: 2
      pad: 0
  - name: Ties, overlap and padding together
    hidden: true
    input:
      dout: [[[[-1.3, 0.0, 0.0], [0.6, -1.0, 1.3]], [[1.1, -1.3, 1.1], [0.5, 1.1, 0.7]]]]
      x: [[[[0.0, 0.0, 2.0, 0.0, 0.0], [0.0, 2.0, 0.0, 2.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0]],
           [[-1.0, -2.0, -1.0, -3.0, -3.0],
            [-2.0, -1.0, -4.0, -3.0, -3.0],
            [-1.0, -5.0, -1.0, -2.0, -2.0]]]]
      size: 3
      stride: 2
      pad: 1

mistakes:
  - name: padded with zeros
    hint: Your padding beats real pixels that are 0 or less, and their gradient is lost.
    code: |
      unpadded = max_pool_backward
      def max_pool_backward(dout, x, size, stride, pad):
          images = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
          dx = unpadded(dout, images, size, stride, 0)
          return dx[..., pad : pad + x.shape[2], pad : pad + x.shape[3]]
  - name: sent the gradient to every tied maximum
    hint: Every tied maximum gets the gradient, so it counts several times; only the first should.
    code: |
      def max_pool_backward(dout, x, size, stride, pad):
          images = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)], constant_values=-np.inf)
          dx = np.zeros(images.shape)
          for n, c, i, j in np.ndindex(dout.shape):
              at = np.s_[n, c, i * stride : i * stride + size, j * stride : j * stride + size]
              dx[at] += dout[n, c, i, j] * (images[at] == images[at].max())
          return dx[..., pad : pad + x.shape[2], pad : pad + x.shape[3]]
  - name: overwrote the gradient where windows overlap
    hint: A pixel that wins several windows keeps only one gradient; they should add up.
    replace: {"np.add.at(dx, ": "dx.__setitem__("}
