format: 1
title: Batch Normalization
difficulty: medium
topic: Neural networks
minutes: 20-30
statement: |
  Write `BatchNorm(num_features, momentum=0.1, eps=1e-5)`. Its `forward(x, training)` standardizes
  each column of a float array of shape `(n, num_features)`, and then scales and shifts it:

  `gamma * (x - mean) / sqrt(var + eps) + beta`

  The layer has four attributes, each an array of shape `(num_features,)`, which callers may read
  or replace. `gamma` and `running_var` start as ones, `beta` and `running_mean` as zeros.

  - **In training**, `mean` and `var` are the batch's own, and `var` divides by `n`. Each running
    estimate then becomes `(1 - momentum) * old + momentum * new`. For `running_var`, `new` is the
    unbiased variance, which divides by `n - 1`. So with only one row, raise `ValueError`.
  - **In evaluation**, `mean` and `var` are the running estimates, which do not change. One row
    is fine.

  These are PyTorch's conventions. Leave `x` unchanged.

  **Why it matters.** It lets deep networks train at high learning rates, and mixing up its two
  modes is a classic reason why a model that trained well predicts badly.
hints:
  - Choose `mean` and `var` by the mode, and then apply one formula. Only training writes to the running estimates.
  - Statistics are taken down the rows, over axis 0. They are `(num_features,)` and broadcast against `x`.
  - Normalize with `x.var(axis=0)`, but move `running_var` towards `x.var(axis=0, ddof=1)`. `eps` is never stored in it.
function: BatchNorm
run: |
  layer = BatchNorm(len(gamma), **options)
  layer.gamma, layer.beta = gamma.copy(), beta.copy()
  outputs = [layer.forward(x, training) for x, training in calls]
  return {"outputs": outputs, "running_mean": layer.running_mean,
          "running_var": layer.running_var}
arrays: [gamma, beta]
compare: {atol: 1e-7, rtol: 1e-6}
forbid: [loops]
unchanged_inputs: true
generate: inputs

cases:
  - name: One training batch
    input:
      options: {eps: 0.0}
      gamma: [3.0]
      beta: [10.0]
      calls: [[!array [[2.0], [6.0]], true]]
    expected: {outputs: [[[7], [13]]], running_mean: [0.4], running_var: [1.7]}
    explanation: The mean is 4 and the variance 4, so x becomes -1 and 1 before gamma and beta. The unbiased variance is 8, and 0.9 * 1 + 0.1 * 8 = 1.7.
  - name: A new layer
    input: {num_features: 2}
    run: |
      layer = BatchNorm(num_features)
      return {"gamma": layer.gamma, "beta": layer.beta,
              "running_mean": layer.running_mean, "running_var": layer.running_var}
    expected: {gamma: [1, 1], beta: [0, 0], running_mean: [0, 0], running_var: [1, 1]}
  - name: Batches of two sizes
    input: &layer
      options: {}
      gamma: [2.0, -0.5]
      beta: [1.0, 3.0]
      calls:
        - &three [!array [[1.0, 10.0], [2.0, 30.0], [6.0, -10.0]], true]
        - &two [!array [[0.0, 4.0], [3.0, 5.0]], true]
  - name: Train, evaluate, train
    input: {<<: *layer, calls: [*three, [!array [[5.0, 1.0], [-1.0, 2.0]], false], *two]}
  - name: Evaluating one row
    input: {<<: *layer, calls: [*three, [!array [[5.0, 1.0]], false]]}
  - name: Training on one row
    input: {<<: *layer, calls: [[!array [[5.0, 1.0]], true]]}
    raises: ValueError
    hint: One row has no unbiased variance, so training on it must raise ValueError.
  - name: Constant and nearly constant columns
    input: {<<: *layer, calls: [[!array [[7.0, 0.001], [7.0, 0.003], [7.0, -0.002]], true]]}
  - name: Estimates loaded from a checkpoint
    input: {x: !array [[1.0, 2.0], [3.0, -4.0]], mean: !array [2.0, -1.0], var: !array [4.0, 0.0]}
    run: |
      layer = BatchNorm(2)
      layer.running_mean, layer.running_var = mean, var
      return layer.forward(x, False)
  - name: Full momentum
    hidden: true
    input: {<<: *layer, options: {momentum: 1.0, eps: 0.5}, calls: [*two, *three, [!array [[0.5, 8.0], [4.0, 4.0]], false]]}

mistakes:
  - name: stored the biased variance
    hint: Your running_var follows the variance that divides by n; it should follow the unbiased one.
    replace: {ddof=1: ddof=0}
  - name: normalized with the unbiased variance
    hint: You normalize the batch with the variance that divides by n - 1; only running_var uses that one.
    replace: {"x.mean(axis=0), x.var(axis=0)": "x.mean(axis=0), x.var(axis=0, ddof=1)"}
  - name: reversed the momentum
    hint: Your momentum weighs the old estimate; here it is the weight of the new batch.
    replace: {"+= self.momentum *": "+= (1 - self.momentum) *"}
