format: 1
title: An Orthonormal Basis
difficulty: medium
topic: Linear algebra for data
minutes: 20-25
statement: |
  Return an `(m, r)` array whose columns have length 1, are orthogonal to each other, and span the
  same space as the columns of the `(m, n)` array `A`. Here `r` is the rank of `A`. Any such basis
  is right, if it meets each condition to within `1e-6`.

  Gram-Schmidt takes the columns in turn, removes from each its part along every basis vector
  found so far, and scales the rest to length 1.

  - A column adds nothing if the length of that rest is at most `1e-10` times the column's own
    length. Skip it. Columns may be zero, tiny or huge.
  - Columns may be nearly parallel, differing by `1e-7`. If every projection is measured on the
    original column, rounding errors then leave the result far from orthogonal.

  **Why it matters.** In an orthonormal basis, coordinates are just dot products. This is the Q of
  the QR factorization, which is how least squares is solved in practice.

  `A` may hold integers and may be wider than it is tall. It is never all zero.
hints:
  - Keep a list of basis vectors. Subtract them from a column one at a time, each from what is left.
  - >-
    Iterating over `A.T` gives columns of shape `(m,)`. `np.column_stack` turns `r` of them into
    `(m, r)`.
  - For each `q`, do `rest = rest - (q @ rest) * q`. Keep `rest / norm(rest)` if it is long enough.
arrays: [A]
forbid: [numpy.linalg.qr, numpy.linalg.svd]
unchanged_inputs: true
compare: {check: same_span}
generate: inputs

cases:
  - name: A plane in space
    input: {A: [[3, 3], [4, 4], [0, 2]]}
    expected: [[0.6, 0], [0.8, 0], [0, 1]]
    explanation: >-
      The first column has length 5. Without its part along that, the second is (0, 0, 2).
  - name: A full square
    input: {A: [[2.0, 1, 0], [1, 3, 1], [-1, 1, 4]]}
  - name: A dependent column in the middle
    input: {A: [[0.1, 0.3, 1], [0.2, 0.6, 0], [0.7, 2.1, 1]]}
  - name: A zero column first
    input: {A: [[0, 1], [0, 2], [0, 2]]}
  - name: More columns than rows
    input: {A: [[1, 2, 3, 5], [4, -1, 0, 2]]}
  - name: Nearly parallel columns
    input: {A: [[1, 1, 1], [1e-7, 0, 0], [0, 1e-7, 0], [0, 0, 1e-7]]}
    hint: >-
      Nearly parallel columns still count. To keep them orthogonal, measure each projection on what
      is left of the column, and not on the original.
  - name: Tiny columns
    input: {A: [[1e-12, 2e-12], [2e-12, 0], [2e-12, 1e-12]]}
    hint: Judge what is left of a column against that column's own length, not a fixed number.
  - name: Huge dependent columns
    input: {A: [[1e11, 3e11], [3e11, 9e11], [7e11, 21e11]]}
    hint: Judge what is left of a column against that column's own length, not a fixed number.
  - name: Rank three in five dimensions
    hidden: true
    input:
      A: [[1, 0, 1, 0, 2], [2, 1, 3, 0, 0], [0, 3, 3, 0, 1], [-1, 1, 0, 0, 5], [4, 2, 6, 0, -3]]
