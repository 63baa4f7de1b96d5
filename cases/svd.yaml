format: 1
title: Singular Value Decomposition (SVD)
difficulty: hard
topic: Linear algebra for data
minutes: 25-30
statement: |
  Factor an `m x n` matrix as `A = U diag(s) Vt`, where the `n` columns of `U` are orthonormal, so
  are the `n` rows of `Vt`, and the singular values `s` are positive and descending.

  The eigenvectors of `A^T A` are the rows of `Vt`, and its eigenvalues are the squares of `s`.
  Each column of `U` then follows from `A v = s u`. Return `(U, s, Vt)`.

  A column of `U` may be negated, but only together with the matching row of `Vt`.

  **Why it matters.** Keeping the first few terms gives the best low-rank approximation of `A`,
  which is behind PCA, recommender systems and the pseudo-inverse.

  Here `m >= n`, and the singular values are all different and above zero. `A` may hold integers.
hints:
  - >-
    Solve one eigenproblem, for `V`, and derive `U` from it. Two separate ones would not agree on
    signs.
  - >-
    `A.T @ A` is `(n, n)`. `eigh` gives the columns of `V` in ascending order, so reverse them and
    the values.
  - Take `s = sqrt(values)` and `U = A @ V / s`, and return `V.T` as the third part.
arrays: [A]
forbid: [numpy.linalg.svd]
compare:
  atol: 1e-6
  parts:
    0: {up_to: column_sign}
    2: {up_to: row_sign, signs_with: 0}
generate: inputs

cases:
  - name: A diagonal matrix
    input: {A: [[2, 0], [0, -3]]}
    expected: !tuple [[[0, 1], [-1, 0]], [3, 2], [[0, 1], [1, 0]]]
    explanation: The larger stretch comes first, and its minus sign moves into U.
  - name: A shear
    input: {A: [[3, 0], [4, 5]]}
  - name: A tall matrix
    input: {A: [[1, 2], [3, 4], [5, 7]]}
  - name: One column
    input: {A: [[3], [4]]}
    expected: !tuple [[[0.6], [0.8]], [5], [[1]]]
  - name: Three columns
    input: {A: [[2, 0, 1], [-1, 3, 0], [4, 1, -2], [0, 5, 1]]}
  - name: Fractions
    hidden: true
    input: {A: [[0.5, -1.25, 2], [1.5, 0.25, -0.75], [-2, 1, 0.5]]}

mistakes:
  - name: returned V for Vt
    hint: Your third result has the singular vectors as columns, but `Vt` has them as rows.
    replace: {"s, V.T": "s, V"}
    compare: {parts: {0: {up_to: column_sign}, 2: {up_to: column_sign, signs_with: 0}}}
  - name: left out the square root
    hint: You use the eigenvalues of `A^T A` as singular values, but they are their squares.
    replace: {"np.sqrt(values[order])": "values[order]"}
  - name: sorted in ascending order
    hint: The smallest singular value comes first in your answer; `eigh` is ascending.
    replace: {"[::-1]": ""}
  - name: did not reorder the vectors
    hint: The singular values are sorted, but their vectors are not reordered with them.
    replace: {"vectors[:, order]": vectors}
  - name: did not normalize U
    hint: The columns of `U` are not of unit length; each is still scaled by its singular value.
    replace: {A @ V / s: A @ V}
  - name: found U and V separately
    hint: >
      `U` and `Vt` come from separate eigenproblems, so their signs do not match; derive one from
      the other.
    replace: {A @ V / s: "np.linalg.eigh(A @ A.T)[1][:, ::-1][:, : len(s)]"}
  - name: returned s as a matrix
    hint: Your second result is a diagonal matrix, but `s` is only its diagonal.
    replace: {"U, s, V.T": "U, np.diag(s), V.T"}
  - name: did not sort
    hint: Your singular values are in the order that `eig` gave them, which is not sorted.
    replace: {eigh: eig, "np.argsort(values)[::-1]": np.arange(len(values))}
