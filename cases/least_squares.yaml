format: 1
title: Least-Squares Regression
difficulty: easy
topic: Linear algebra for data
minutes: 15-20
statement: |
  Fit the model `y = X w + b`: find the weights `w` and the intercept `b` that make the sum of the
  squared errors as small as it can be. Return the pair `(w, b)`, with one weight for each feature.

  One way is to append a column of ones to `X`, which gives `A`, and to solve the normal equations
  `(A^T A) v = A^T y`. The last entry of `v` is then the intercept.

  **Why it matters.** It is the baseline that every other regression model has to beat, and one of
  the few with an exact solution.

  No feature is constant or a combination of the others, so there is always one best fit.
hints:
  - The intercept is just the weight of one more feature, which is always 1.
  - >-
    With the ones, `A` is `(n, d + 1)`. So `A.T @ A` is `(d + 1, d + 1)`, and `A.T @ y` is
    `(d + 1,)`.
  - >-
    Find `v = np.linalg.solve(A.T @ A, A.T @ y)`. The weights are `v[:-1]`, and the intercept is
    `v[-1]`.
bonus: {points: 10, without: [numpy]}
compare: {atol: 1e-6, rtol: 1e-6}
forbid: [numpy.linalg.lstsq, numpy.polyfit]
generate: inputs

cases:
  - name: Points on a line
    input: {X: [[0], [1], [2]], y: [1, 3, 5]}
    expected: !tuple [[2], 1]
    explanation: The line y = 2x + 1 passes through all three points.
  - name: No exact fit
    input: {X: [[0], [1], [2]], y: [0, 2, 1]}
    expected: !tuple [[0.5], 0.5]
    explanation: The errors are -0.5, 1 and -0.5, and no other line has smaller squares.
  - name: Two features
    input: {X: [[0, 0], [1, 0], [0, 1], [1, 1]], y: [4, 6, 1, 3]}
    expected: !tuple [[2, -3], 4]
  - name: Correlated features
    input: {X: [[1, 2], [2, 3.5], [3, 7], [4, 7.5], [5, 11]], y: [2.5, 3, 7.5, 7, 12]}
  - name: Constant target
    input: {X: [[1], [4], [6]], y: [3, 3, 3]}
    expected: !tuple [[0], 3]
  - name: Three features
    hidden: true
    input:
      X: [[1, 0, 2], [3, 1, 1], [0, 4, 5], [2, 2, 0], [5, 3, 4], [4, 6, 1]]
      y: [3, -1, 8, 0.5, 2, -4]

mistakes:
  - name: left out the intercept
    hint: Your fit is forced through the origin; the intercept has to be fitted with the weights.
    code: |
      def least_squares(X, y):
          A = np.array(X, dtype=float)
          return np.linalg.solve(A.T @ A, A.T @ y), 0
  - name: took the intercept from the wrong end
    hint: The intercept and the weights are split at the wrong end; see where your ones column is.
    replace: {"solution[:-1]": "solution[1:]", "solution[-1]": "solution[0]"}
  - name: took the intercept from the wrong end
    hint: The intercept and the weights are split at the wrong end; see where your ones column is.
    replace: {"[X, np.ones(len(X))]": "[np.ones(len(X)), X]"}
  - name: used the mean of y as the intercept
    hint: Your intercept is the mean of y, which holds only if every feature has a mean of zero.
    replace: {"solution[-1]": np.mean(y)}
  - name: returned the intercept first
    hint: The pair is the wrong way round; return the weights first, and then the intercept.
    replace: {"solution[:-1].tolist(), float(solution[-1])": "solution[-1], solution[:-1]"}
  - name: fitted each feature on its own
    hint: Each weight is fitted as if it were the only one, but correlated features share the work.
    code: |
      def least_squares(X, y):
          centered = X - np.mean(X, axis=0)
          w = centered.T @ y / (centered**2).sum(axis=0)
          return w, np.mean(y) - np.mean(X, axis=0) @ w
