format: 1
title: A Linear Layer, Backward
difficulty: medium
topic: Gradients and optimisers
minutes: 15-20
statement: |
  A linear layer computes `out = x @ W + b`. Backpropagation hands you `dout`, the gradient of the
  loss with respect to `out`. `linear_backward(dout, x, W)` uses the chain rule to return
  `(dx, dW, db)`, the gradients with respect to `x`, `W` and `b`, each in the same shape as these.

  `W` is `(n_in, n_out)` and `b` is `(n_out,)`. `x` is `(..., n_in)` and `dout` is `(..., n_out)`,
  where `...` stands for any number of batch axes: none for one sample, one for a batch, two for a
  batch of sequences, and so on.

  All samples share `W` and `b`, so their contributions add up. Do not average them: if the loss is
  a mean, `dout` already holds that factor.

  **Why it matters.** Most of the arithmetic in training a network is this function, and the same
  reasoning gives the backward pass of every other layer.
hints:
  - Write out one entry, `out[j] = sum(x[i] * W[i, j]) + b[j]`, and ask which outputs each input touches.
  - Fold the batch axes into one, so that `x` is `(m, n_in)` and `dout` is `(m, n_out)`. Only one product of them has the shape of `W`.
  - "`dx = dout @ W.T`. With the folded arrays, `dW = x.T @ dout` and `db = dout.sum(axis=0)`."
arrays: [dout, x, W]
compare: {atol: 1e-8, rtol: 1e-6}
forbid: [loops]
unchanged_inputs: true
generate: inputs

cases:
  - name: Two samples, one output
    input: {dout: [[1.0], [10.0]], x: [[1.0, 2.0], [3.0, 4.0]], W: [[5.0], [6.0]]}
    expected: !tuple [[[5, 6], [50, 60]], [[31], [42]], [11]]
    explanation: Each row of dx is the weights times that sample's dout. dW is 1 * (1, 2) + 10 * (3, 4), and db is 1 + 10.
  - name: Everything square
    input: {dout: [[1.0, -2.0], [0.5, 3.0]], x: [[1.0, 2.0], [-3.0, 4.0]], W: [[2.0, 7.0], [-1.0, 0.5]]}
  - name: A batch of one
    input: {dout: [[1.0, -2.0, 4.0]], x: [[3.0, 0.5]], W: [[2.0, 7.0, 1.0], [-1.0, 0.5, 0.0]]}
  - name: No batch axis
    input: {dout: [1.0, -2.0], x: [3.0, 0.5], W: [[2.0, 7.0], [-1.0, 0.5]]}
  - name: A batch of sequences
    input:
      dout: [[[1.0], [2.0], [-1.0]], [[0.5], [0.0], [3.0]]]
      x: [[[1.0, 2.0], [0.0, -1.0], [4.0, 1.0]], [[2.0, 2.0], [-3.0, 5.0], [1.0, 0.5]]]
      W: [[2.0], [-3.0]]
  - name: Three batch axes
    hidden: true
    input:
      dout: [[[[1.0, 2.0], [0.5, -1.0]]], [[[3.0, 0.0], [-2.0, 4.0]]]]
      x: [[[[2.0], [-1.0]]], [[[0.5], [3.0]]]]
      W: [[1.5, -0.5]]

mistakes:
  - name: averaged over the batch
    hint: You average dW and db over the samples, but their contributions add up.
    replace: {x_rows.T @ dout_rows: x_rows.T @ dout_rows / len(x_rows), .sum(: .mean(}
