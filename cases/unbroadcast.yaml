format: 1
title: Undoing a Broadcast
difficulty: medium
topic: Gradients and optimisers
minutes: 15-20
statement: |
  In `a + b`, NumPy may broadcast `a` to a larger shape. It lines the shapes up at their right
  ends, adds any missing axes on the left, and repeats `a` along those and along its axes of
  size 1. Each entry of `a` is then used many times, so its gradient is the sum over its copies.

  `grad` is the gradient for the broadcast array, and `shape` is the tuple `a.shape`, which always
  broadcasts to `grad.shape`. Return the gradient for `a`, with exactly that shape. For the shape
  `()`, return a number or an array with no axes. An axis may have size 0, as in an empty batch.

  **Why it matters.** Every autodiff library does this after each elementwise operation. It is why
  a bias's gradient is a sum over the batch.
hints:
  - The reverse of copying is summing. Broadcasting copies in two ways, and each has to be undone.
  - From `(5, 4, 3)` to `(4, 1)`, the first axis goes away, and the last one stays with size 1.
  - Sum away the first `grad.ndim - len(shape)` axes. Then sum with `keepdims=True` over each axis where `shape` has a 1.
arrays: [grad]
compare: {atol: 1e-8, rtol: 1e-6}
unchanged_inputs: true
generate: inputs

cases:
  - name: A bias
    input: {grad: &grad [[1.0, 2.0, 3.0], [10.0, 20.0, 30.0]], shape: !tuple [3]}
    expected: [11, 22, 33]
    explanation: Each of the three entries was used once in each row.
  - name: A column
    input: {grad: *grad, shape: !tuple [2, 1]}
    expected: [[6], [60]]
    explanation: Each entry was repeated along its row. The axis of size 1 stays.
  - name: A row
    input: {grad: *grad, shape: !tuple [1, 3]}
    expected: [[11, 22, 33]]
  - name: Nothing was broadcast
    input: {grad: *grad, shape: !tuple [2, 3]}
  - name: A scalar
    input: {grad: *grad, shape: !tuple []}
    expected: 66
  - name: One entry
    input: {grad: *grad, shape: !tuple [1]}
    expected: [66]
  - name: A square gradient
    input: {grad: [[1.0, 2.0], [10.0, 20.0]], shape: !tuple [2]}
    expected: [11, 22]
  - name: An added axis of size 1
    input: {grad: [[1.0, 2.0, 3.0]], shape: !tuple [3]}
    expected: [1, 2, 3]
  - name: Added and stretched at once
    input: {grad: &cube [[[1.0, 2.0], [4.0, 8.0]], [[16.0, 32.0], [64.0, 128.0]]], shape: !tuple [2, 1]}
    expected: [[51], [204]]
  - name: Two axes stretched
    input: {grad: *cube, shape: !tuple [1, 2, 1]}
  - name: An empty batch
    input: {grad: !array {data: [], dtype: float64, shape: [0, 3]}, shape: !tuple [0, 1]}
    run: |
      import numpy as np
      return {"shape": np.shape(unbroadcast(grad, shape))}
    expected: {shape: [0, 1]}
    hint: An axis of size 0 in `shape` was not stretched, so it stays empty.
  - name: Two axes added
    hidden: true
    input: {grad: [[[[1.0, -2.0], [0.5, 4.0]]], [[[3.0, 7.0], [-6.0, 2.5]]]], shape: !tuple [1, 2]}

mistakes:
  - name: averaged the copies
    hint: You average over an entry's copies, but each one affects the loss, so their gradients add up.
    replace: {.sum(: .mean(}
