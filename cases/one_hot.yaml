format: 1
title: One-Hot Encoding
difficulty: easy
topic: Arrays that behave
minutes: 5-10
statement: |
  `labels` is an integer array of `n` classes, each from `0` to `k - 1`. Return the `(n, k)` array
  whose row `i` has a 1 in column `labels[i]`, and 0 everywhere else. Integers, floats and booleans
  are all accepted.

  A class may be missing from `labels`, and still has its column. With no labels at all, the shape
  is `(0, k)`.

  **Why it matters.** A label is a name, not an amount: class 2 is not twice class 1. This matrix
  is the target of a classifier, and it turns "pick by label" into a matrix product. Building it
  without a loop is a first lesson in indexing and broadcasting.
hints:
  - Entry `(i, j)` answers one question, whether `labels[i]` equals `j`. Ask all of them at once.
  - >-
    An `(n, 1)` column against a `(k,)` row broadcasts to `(n, k)`. `labels[:, None]` is that
    column.
  - >-
    Compare that column with `np.arange(k)`. Or start from zeros, and set
    `out[np.arange(n), labels]`.
arrays: [labels]
forbid: [loops]
unchanged_inputs: true
generate: inputs

cases:
  - name: Four labels
    input: {labels: [2, 0, 1, 2], k: 3}
    expected: [[0, 0, 1], [1, 0, 0], [0, 1, 0], [0, 0, 1]]
    explanation: The first label is 2, so the first row has its 1 in column 2.
  - name: As many labels as classes
    input: {labels: [1, 2, 0], k: 3}
  - name: The top class is absent
    input: {labels: [0, 1], k: 4}
    expected: [[1, 0, 0, 0], [0, 1, 0, 0]]
  - name: The first class is absent
    input: {labels: [3, 1, 3], k: 4}
  - name: One label
    input: {labels: [1], k: 3}
  - name: One class
    input: {labels: [0, 0], k: 1}
  - name: No labels
    input: {labels: !array {data: [], dtype: int64}, k: 3}
    run: |
      import numpy as np
      return {"shape": np.shape(one_hot(labels, k))}
    expected: {shape: [0, 3]}
    hint: With no labels there are no rows, but there are still `k` columns.
  - name: Many classes
    hidden: true
    input: {labels: [7, 0, 7, 3, 10, 3], k: 12}

mistakes:
  - name: took the width from the labels
    hint: You count the columns from the labels that you see, but there are always `k`.
    replace: {np.arange(k): np.arange(labels.max() + 1)}
