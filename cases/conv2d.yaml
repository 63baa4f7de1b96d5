format: 1
title: Convolution, Forward and Backward
difficulty: hard
topic: Neural networks
minutes: 45-60
statement: |
  `conv2d(x, w, b, stride, pad)` slides `F` filters over `N` images of `C` channels. `x` is
  `(N, C, H, W)`, `w` is `(F, C, kh, kw)` and `b` is `(F,)`; all hold floats.

  Add `pad` zeros on all four sides of each image. Output `[n, f, i, j]` is then
  `sum(window * w[f]) + b[f]`, where the window is the `(C, kh, kw)` block of padded image `n` whose
  top left corner is at `(i * stride, j * stride)`. The kernel is **not** flipped. A window that does
  not fit is dropped, so the output is `(N, F, out_h, out_w)` with
  `out_h = (H + 2 * pad - kh) // stride + 1`, and likewise `out_w`. At least one window fits.

  `conv2d_backward(dout, x, w, stride, pad)` returns `(dx, dw, db)`: the gradients of
  `sum(output * dout)`, shaped like `x`, `w` and `b`. A pixel that no window covers gets 0.

  Loops are allowed, and the inputs are small. Once it passes, try looping only over the kernel.

  **Why it matters.** Sharing one small filter across all positions is what makes images learnable,
  and the backward pass shows the rule for any shared weight: its gradients add up.
hints:
  - Each output is a dot product of a window and a filter. Going back, the window gets the filter times that output's gradient, and the filter gets the window times it.
  - Gather `dx` in zeros of the padded shape, and cut the border off at the end. Beware that `pad:-pad` is empty when `pad` is 0.
  - For each `(n, f, i, j)`, with `g = dout[n, f, i, j]`, add `g * w[f]` to that window of the padded `dx`, `g * window` to `dw[f]`, and `g` to `db[f]`.
function: [conv2d, conv2d_backward]
arrays: [x, w, b, dout]
run: |
  out = conv2d(x, w, b, stride, pad)
  dx, dw, db = conv2d_backward(dout, x, w, stride, pad)
  return {"out": out, "dx": dx, "dw": dw, "db": db}
compare:
  atol: 1e-7
  rtol: 1e-6
  parts: {out: {weight: 3}, dx: {weight: 2}, dw: {weight: 2}, db: {weight: 1}}
unchanged_inputs: true
generate: inputs

cases:
  - name: One row by hand
    input:
      x: [[[[1.0, 2.0, 3.0]]]]
      w: [[[[10.0, 1.0]]]]
      b: [0.5]
      dout: [[[[1.0, 2.0]]]]
      stride: 1
      pad: 0
    expected: {out: [[[[12.5, 23.5]]]], dx: [[[[10, 21, 2]]]], dw: [[[[5, 8]]]], db: [3]}
    explanation: >-
      The windows are [1, 2] and [2, 3], so dw is 1 x [1, 2] + 2 x [2, 3]. The middle pixel is in
      both, and gets 1 x 1 + 2 x 10.
  - name: A kernel with no symmetry
    input:
      x: [[[[1.0, 2.0, 0.0], [4.0, -1.0, 3.0], [2.0, 5.0, -2.0]]]]
      w: [[[[1.0, 2.0], [3.0, 5.0]]]]
      b: [0.0]
      dout: [[[[1.0, -1.0], [2.0, 3.0]]]]
      stride: 1
      pad: 0
  - name: Padding
    input:
      x: [[[[0.8, 1.1, 0.9], [0.9, 0.5, -1.5]]]]
      w: [[[[-0.5, 0.8, -0.7], [-1.1, 0.3, 0.4], [-1.3, -0.3, 0.5]]]]
      b: [1.0]
      dout: [[[[1.3, 1.4, -0.7], [0.2, -0.9, 0.4]]]]
      stride: 1
      pad: 1
  - name: A stride that does not divide
    input:
      x: [[[[0.2, 0.8, -1.2, -0.2, 0.1], [0.7, -0.2, -0.8, 0.8, 0.0], [0.2, -1.3, 0.7, 0.3, -1.0]]]]
      w: [[[[-1.0, 0.6], [0.1, 0.3]]]]
      b: [-1.0]
      dout: [[[[1.1, -0.2]]]]
      stride: 2
      pad: 0
  - name: A stride wider than the kernel
    input:
      x: [[[[-1.5, 0.0], [-0.8, 0.6], [0.1, -1.4], [0.3, 0.5]]]]
      w: [[[[-0.3], [1.3]]]]
      b: [0.5]
      dout: [[[[0.6, 1.4], [-0.4, -1.2]]]]
      stride: 3
      pad: 1
  - name: Padding wider than the kernel
    input:
      x: [[[[0.4, -1.0]]]]
      w: [[[[2.0]]]]
      b: [0.5]
      dout: [[[[-1.0, -0.9, 0.6, -0.4], [-0.6, 0.3, 1.3, 0.7], [-0.4, -1.4, 1.2, 1.4]]]]
      stride: 1
      pad: 1
  - name: Several images, channels and filters
    input:
      x: [[[[-0.1, -0.7, -1.1], [-1.2, -1.1, -1.0]], [[0.1, 1.3, -0.9], [0.2, 0.0, -0.9]]],
          [[[-0.2, 1.0, -0.1], [0.9, -0.6, -0.3]], [[0.5, -0.7, 1.4], [-0.3, 1.4, 0.7]]]]
      w: [[[[1.2, -1.1], [0.6, -0.1]], [[1.3, 1.5], [1.1, -0.3]]],
          [[[1.1, -1.3], [1.4, 0.0]], [[0.0, -1.4], [-0.6, -0.2]]],
          [[[1.0, 0.9], [0.8, 0.7]], [[0.3, -0.7], [-1.0, -0.8]]]]
      b: [-0.5, -1.2, 0.7]
      dout: [[[[0.5, 1.0]], [[0.3, -1.3]], [[1.3, 0.5]]],
             [[[1.3, 1.4]], [[0.9, -1.4]], [[-1.0, 1.3]]]]
      stride: 1
      pad: 0
  - name: Stride and padding together
    hidden: true
    input:
      x: [[[[-0.5, -0.7, -0.5], [-0.2, -0.4, 0.8], [0.9, 1.3, -0.2], [-0.1, -0.4, -1.5]],
           [[1.4, -0.1, 0.1], [-0.8, 0.5, 1.3], [0.2, 0.5, 1.2], [-0.3, 0.6, -0.9]]],
          [[[1.4, 1.0, 1.0], [-0.4, 0.1, 1.3], [0.5, -1.0, -1.0], [-0.9, -1.4, 0.7]],
           [[-1.2, -1.1, 1.0], [0.3, -0.9, 1.2], [-0.8, 1.1, -0.7], [1.4, 0.1, 0.6]]]]
      w: [[[[0.6, 0.3], [0.0, -0.9], [-0.6, 0.2]], [[0.7, -1.0], [-0.2, -1.0], [0.2, -0.1]]],
          [[[0.4, -0.7], [-1.1, 1.4], [1.1, 1.3]], [[0.2, -1.1], [-0.2, -1.3], [0.6, 0.9]]]]
      b: [1.1, -0.8]
      dout: [[[[0.1, 0.2], [0.3, 0.7]], [[0.0, 0.5], [-0.5, 0.9]]],
             [[[-1.0, 1.1], [1.1, 1.2]], [[0.1, 0.7], [-0.6, 1.0]]]]
      stride: 2
      pad: 1

mistakes:
  - name: overwrote the gradient where windows overlap
    hint: A pixel that lies in several windows keeps only the last one's gradient; they should add up.
    replace: {"d_patches[..., u, v] +=": "d_patches[..., u, v] ="}
