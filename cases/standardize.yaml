format: 1
title: Standardize Features
difficulty: easy
topic: Arrays that behave
minutes: 10-15
statement: |
  Rows are samples and columns are features. Measure each column's mean and standard deviation on
  `train`, then return `(test - mean) / std`, which has the shape of `test`.

  - `std` is the population deviation: its variance divides by `n`, not by `n - 1`.
  - If all the training values of a column are equal, divide that column by 1. Take care: the
    computed deviation of `[0.1, 0.1, 0.1]` is not exactly 0.
  - Other columns may be tiny (`1e-9`) or far from zero (`1e9`), so add no epsilon.

  **Why it matters.** Distances and gradient steps are ruled by the feature with the largest
  units until all share one scale. That scale must come from the training data alone, or the test
  set leaks into the model.

  Both arrays have at least one row, and may hold integers.
hints:
  - >-
    Everything is measured on `train`, one number for each column. `test` is only shifted and
    scaled.
  - Reducing `(n, d)` over `axis=0` gives `(d,)`, which broadcasts against the `(m, d)` of `test`.
  - >-
    A column is constant where its minimum equals its maximum. Divide by
    `np.where(constant, 1, std)`.
arrays: [train, test]
forbid: [loops]
unchanged_inputs: true
compare: {atol: 1e-6, rtol: 1e-6}
generate: inputs

cases:
  - name: Two features
    input: {train: [[1, 10], [3, 30]], test: [[2, 40], [0, 20], [5, 25]]}
    expected: [[0, 2], [-2, 0], [3, 0.5]]
    explanation: In train, the means are 2 and 20, and the deviations are 1 and 10.
  - name: Square data
    input: {train: [[1.0, 2, 9], [4, 0, 5], [7, 7, 4]], test: [[1.0, 2, 9], [4, 0, 5], [7, 7, 4]]}
  - name: One test row
    input: {train: [[0.0, 1], [4, 2], [8, 6]], test: [[5.0, -1]]}
  - name: A constant column
    input: {train: [[5, 1], [5, 3]], test: [[5, 1], [8, 4]]}
    expected: [[0, -1], [3, 2]]
  - name: A constant column of decimals
    input: {train: [[0.1, 1], [0.1, 2], [0.1, 6]], test: [[0.1, 3], [0.6, 3]]}
    expected: [[0, 0], [0.5, 0]]
    hint: Rounding leaves this constant column a deviation just above 0. Compare its values instead.
  - name: A column that ends as it begins
    input: {train: [[1], [7], [7], [1]], test: [[10]]}
    expected: [[2]]
  - name: One training row
    input: {train: [[2, 7]], test: [[3, 5]]}
    expected: [[1, -2]]
  - name: Far from zero
    input: {train: [[1000000001.0], [1000000005.0]], test: [[1000000000.0], [1000000007.0]]}
    expected: [[-1.5], [2]]
    hint: Far from zero, a small spread is lost by `E[x^2] - E[x]^2` and by a test for closeness.
  - name: Tiny values
    input: {train: [[1e-9], [5e-9]], test: [[7e-9]]}
    expected: [[2]]
    hint: A tiny column is not a constant one, and an epsilon changes its scale.
  - name: Mixed columns
    hidden: true
    input:
      train: [[-3, 0, 250.5], [4, 0, 100], [1, 0, 175], [4, 0, 90]]
      test: [[0, -2, 300], [9, 0, 12.5]]

mistakes:
  - name: scaled by the test set's statistics
    hint: You measure the mean and deviation on `test`, but both must come from `train`.
    replace: {train.m: test.m, train.std: test.std}
  - name: used the sample deviation
    hint: Your variance divides by `n - 1`, and this one divides by `n`.
    replace: {"std(axis=0)": "std(axis=0, ddof=1)"}
