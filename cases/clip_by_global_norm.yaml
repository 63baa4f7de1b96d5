format: 1
title: Clipping Gradients
difficulty: easy
topic: Gradients and optimisers
minutes: 10-15
statement: |
  `grads` is a list of float arrays of any shapes, one for each parameter of a model. Their global
  norm is the length of all their entries taken as one long vector: the square root of the sum of
  every entry's square.

  If it exceeds `max_norm`, multiply every array by one and the same factor, so that the global
  norm becomes exactly `max_norm`. Otherwise the values stay as they are. Add no epsilon.

  Return `(clipped, norm)`: a list of arrays in the same order and shapes, and the global norm
  before clipping. `max_norm` is positive. Leave `grads` and its arrays unchanged.

  **Why it matters.** One bad batch can produce a gradient that wrecks days of training. A shared
  factor shortens the step and keeps its direction, which clipping each array alone would not.
hints:
  - Measure first, over all the arrays together. Then decide once whether to shrink them.
  - The arrays differ in shape, so they cannot be stacked. Reduce each to one number, its sum of squares.
  - "`norm = sqrt(sum of all squares)`. The factor is `max_norm / norm` if `norm > max_norm`, and 1 otherwise."
compare: {atol: 1e-15, rtol: 1e-7}
unchanged_inputs: true
generate: inputs

cases:
  - name: Three, four, five
    input: {grads: [!array [3.0, 0.0], !array [-4.0]], max_norm: 2.5}
    expected: !tuple [[[1.5, 0], [-2]], 5]
    explanation: The global norm is sqrt(9 + 16) = 5, so everything is halved.
  - name: Already short
    input: {grads: [!array [0.3, 0.0], !array [-0.4]], max_norm: 2.0}
    expected: !tuple [[[0.3, 0], [-0.4]], 0.5]
  - name: Exactly at the limit
    input: {grads: [!array [3.0, 4.0]], max_norm: 5.0}
    expected: !tuple [[[3, 4]], 5]
  - name: Each short, together long
    input: {grads: [!array [0.8], !array [-0.8], !array [0.8], !array [0.8]], max_norm: 1.0}
    expected: !tuple [[[0.5], [-0.5], [0.5], [0.5]], 1.6]
  - name: A matrix and a bias
    input: {grads: [!array [[1.0, 2.0], [-3.0, 4.0]], !array [0.5, -1.0]], max_norm: 2.0}
  - name: All zeros
    input: {grads: [!array [0.0, 0.0], !array [[0.0]]], max_norm: 1.0}
    expected: !tuple [[[0, 0], [[0]]], 0]
    hint: A norm of zero needs no clipping, so do not divide by it.
  - name: A tiny limit
    input: {grads: [!array [3e-6], !array [4e-6]], max_norm: 1e-6}
    expected: !tuple [[[6e-7], [8e-7]], 5e-6]
  - name: An exploding gradient
    hidden: true
    input: {grads: [!array [[[2e9, -1e9]], [[5.0, 3e8]]], !array [0.25, -7.0]], max_norm: 0.5}

mistakes:
  - name: clipped each array alone
    hint: You clip each array by its own norm, which turns the step; all of them must share one factor.
    replace: {grad * scale: "grad * max_norm / max(np.linalg.norm(grad), max_norm)"}
  - name: scaled up short gradients
    hint: You also stretch gradients that are shorter than max_norm; clipping only ever shrinks.
    replace: {norm > max_norm: norm > 0}
  - name: added up the norms
    hint: You add the arrays' norms, but it is their squares that add up.
    replace: {"math.sqrt(sum(np.sum(grad**2) for grad in grads))": "sum(map(np.linalg.norm, grads))"}
