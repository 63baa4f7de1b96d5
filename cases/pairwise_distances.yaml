format: 1
title: Pairwise Distances
difficulty: easy
topic: Arrays that behave
minutes: 10-15
statement: |
  `A` holds `n` points and `B` holds `m`, one in each row, both with `d` coordinates. Return the
  `(n, m)` array whose entry `(i, j)` is the Euclidean distance `sqrt(sum((A[i] - B[j])**2))`.

  The points may coincide, or lie close together but as far as `1e9` from the origin. The popular
  shortcut `|a|^2 + |b|^2 - 2 a.b` then subtracts huge, nearly equal numbers, and can even go below
  zero. The sets are small, so an `(n, m, d)` array fits in memory.

  The arrays may hold integers, including `uint8` pixels, in which `3 - 5` is 254.

  **Why it matters.** Nearest neighbours, clustering and kernels all start from this matrix, and
  it is the model for broadcasting over every pair of two sets.
hints:
  - Form the difference of every pair at once, as floats, and then reduce each to its length.
  - Shapes `(n, 1, d)` and `(m, d)` broadcast to `(n, m, d)`. The last axis is the one to sum over.
  - With `offsets = A.astype(float)[:, None] - B`, take the root of the sum of `offsets**2`.
arrays: [A, B]
forbid: [loops]
unchanged_inputs: true
compare: {atol: 1e-6, rtol: 1e-6}
generate: inputs

cases:
  - name: Two points against three
    input: {A: [[0, 0], [3, 4]], B: [[3, 4], [3, 0], [6, 8]]}
    expected: [[5, 3, 10], [0, 4, 5]]
    explanation: From (0, 0) to (3, 4) is sqrt(9 + 16) = 5.
  - name: Sets of equal size
    input: {A: [[0.0, 1], [5, -2]], B: [[1.5, 1], [-3, 7]]}
  - name: One coordinate
    input: {A: [[1], [-4], [2]], B: [[0.5]]}
    expected: [[0.5], [4.5], [1.5]]
  - name: A set against itself
    input:
      A: &points [[0.1, 0.7, 0.3], [1.1, 2.3, 0.9], [0.6, 1.9, 2.7], [1.3, 0.2, 1.7]]
      B: *points
  - name: Far from the origin
    input: {A: [[1e9, 1e9]], B: [[1000000003.0, 1000000004.0], [1e9, 1000000000.5]]}
    expected: [[5, 0.5]]
    hint: Far from the origin, the squares lose the digits that differ. Subtract, and then square.
  - name: Pixels
    input:
      A: !array {data: [[0, 200], [30, 0]], dtype: uint8}
      B: !array {data: [[30, 240]], dtype: uint8}
    expected: [[50], [240]]
    hint: Arithmetic on `uint8` wraps round at 256. Convert to floats before you subtract.
  - name: Four dimensions
    hidden: true
    input: {A: [[1, -2, 0.5, 3], [0, 0, 0, 0], [7, 1, 1, -6]], B: [[2, 2, 2, 2], [0, 0, 0, 0.001]]}
