format: 1
title: Layer Normalization
difficulty: hard
topic: Neural networks
minutes: 30-45
statement: |
  `layer_norm(x, gain, bias, eps)` returns `(out, cache)`, where
  `out = gain * (x - mean) / sqrt(var + eps) + bias`. Each row has its own `mean` and `var`, taken
  over the **last** axis, and the variance divides by that axis's length `d`, not by `d - 1`. The
  cache is anything you like; it is only handed back to you.

  `layer_norm_backward(dout, cache)` returns `(dx, dgain, dbias)`: the gradients of
  `sum(out * dout)`, shaped like `x`, `gain` and `bias`. The mean and the variance depend on `x` too.

  All arrays hold floats. `x` and `dout` are `(..., d)`, with any number of leading axes or none.
  `gain` and `bias` are `(d,)`, and `eps` is positive. A row may be constant or far from zero, and a
  gain may be 0. Other forward passes may run before the backward one.

  **Why it matters.** Every transformer block normalizes like this. Unlike batch normalization it
  treats each sample alone, so it is the same in training and in use.
hints:
  - An entry of `x` changes the output in three ways, which add up. It acts directly, through its row's mean, and through its row's variance.
  - Row statistics are `(..., 1)`, so use `axis=-1, keepdims=True`. `dgain` and `dbias` sum over every axis except the last.
  - With `s = sqrt(var + eps)`, `z = (x - mean) / s` and `g = dout * gain`, `dx = (g - mean(g) - z * mean(g * z)) / s`, with means over the last axis. `dgain` sums `dout * z`.
function: [layer_norm, layer_norm_backward]
arrays: [x, gain, bias, dout]
forbid: [loops]
run: |
  out, cache = layer_norm(x, gain, bias, eps)
  dx, dgain, dbias = layer_norm_backward(dout, cache)
  return {"out": out, "dx": dx, "dgain": dgain, "dbias": dbias}
compare:
  atol: 1e-6
  rtol: 1e-6
  parts: {out: {weight: 3}, dx: {weight: 3}, dgain: {weight: 1}, dbias: {weight: 1}}
unchanged_inputs: true
generate: inputs

cases:
  - name: One row by hand
    input: {x: [[1.0, 3.0]], gain: [2.0, 4.0], bias: [0.0, 1.0], eps: 3.0, dout: [[8.0, 0.0]]}
    expected: {out: [[-1, 3]], dx: [[3, -3]], dgain: [-4, 0], dbias: [8, 0]}
    explanation: >-
      The mean is 2 and sqrt(1 + 3) is 2, so the row becomes [-0.5, 0.5]. Directly, x gets [8, 0];
      the mean takes [4, 4] from that, and the variance takes [1, -1].
  - name: Rows of different scales
    input: &rows
      x: [[1.0, 2.0, 6.0], [-30.0, 10.0, 5.0]]
      gain: [0.5, -2.0, 1.5]
      bias: [0.1, 0.2, -0.3]
      eps: 1e-5
      dout: [[1.0, -2.0, 0.5], [0.3, 0.7, -1.0]]
  - name: A constant row
    input: {<<: *rows, x: [[4.0, 4.0, 4.0], [1.0, 2.0, 6.0]], eps: 0.01}
  - name: A variance near eps
    input: {<<: *rows, x: [[0.001, 0.004, -0.003], [0.0, 0.002, 0.007]]}
  - name: Far from zero
    input: {<<: *rows, x: [[10000000.1, 10000001.2, 10000003.8], [1.0, 2.0, 6.0]]}
    hint: You fail only far from zero, where `mean(x**2) - mean(x)**2` cancels; subtract the mean first.
  - name: A gain of zero
    input: {<<: *rows, gain: [0.0, 1.0, 2.0]}
  - name: No leading axis
    input: {<<: *rows, x: [1.0, 2.0, 6.0], dout: [1.0, -2.0, 0.5]}
  - name: Two leading axes
    input:
      <<: *rows
      x: [[[0.9, 0.8, -1.2], [0.1, 0.5, 1.4]], [[-0.2, 0.6, 0.4], [-0.4, -0.9, 0.1]]]
      dout: [[[-0.8, -0.5, -0.1], [0.3, -0.5, 0.5]], [[0.4, -0.2, 0.3], [-1.4, -0.5, 0.8]]]
  - name: Two forward passes, then backward
    run: |
      out, cache = layer_norm(x, gain, bias, eps)
      layer_norm(x**2, gain + 1, bias, eps)
      dx, dgain, dbias = layer_norm_backward(dout, cache)
      return {"out": out, "dx": dx, "dgain": dgain, "dbias": dbias}
    input: *rows
    hint: A later forward pass disturbs the backward one; keep all that it needs in the cache.
  - name: A square batch
    hidden: true
    input:
      x: [[-0.9, 1.0, -1.5, 0.8],
          [0.8, 0.7, 0.2, -1.4],
          [-0.5, 0.2, 0.3, 0.6],
          [-1.0, -1.3, -0.3, -0.9]]
      gain: [-0.6, 0.8, 0.4, -0.2]
      bias: [1.4, 0.7, 1.3, 0.1]
      eps: 0.1
      dout: [[-1.1, -1.5, 1.5, 1.4],
             [0.5, -1.0, -0.7, 0.9],
             [-0.8, -0.3, 0.3, -0.2],
             [1.2, 0.4, -0.9, 0.1]]

mistakes:
  - name: treated the mean and variance as constants
    hint: Your dx treats the mean and the variance as constants, but both depend on x.
    replace: {" - through_mean - through_variance": ""}
  - name: treated the variance as a constant
    hint: Your dx allows for the mean, but the variance depends on x too.
    replace: {" - through_variance": ""}
  - name: left the gain out of dx
    hint: The gradient passes through the gain on its way back to x, and yours skips it.
    replace: {"d_normed = dout * gain": "d_normed = dout"}
