format: 1
title: "PCA: Explained Variance Ratio via Eigendecomposition"
difficulty: hard
topic: Linear algebra for data
minutes: 20-25
statement: |
  Work out how much of a data set's variance each principal component holds. `X` is a list of `n`
  samples.

  1. Subtract each column's mean, which gives `C`.
  2. Form the sample covariance, `S = C^T C / (n - 1)`.
  3. Find the eigenvalues of `S`, for instance with `np.linalg.eigh`.

  Return the `k` largest, in descending order, each divided by the sum of **all** the eigenvalues.

  **Why it matters.** These ratios are what a scree plot shows, and how one picks `k` to keep 95%
  of the variance. Unlike the components themselves, they have no sign to worry about.

  Every case has exactly two features, so the closed form for the eigenvalues of a 2 x 2 matrix is
  a full solution. The data may be far from zero, or tiny.
hints:
  - >-
    Each eigenvalue of the covariance is the variance along one component, and they add up to the
    total.
  - >-
    `C` is `(n, 2)` and `S` is `(2, 2)`. `eigh` sorts upwards, so reverse its values before you take
    `k`.
  - The eigenvalues of `[[a, b], [b, c]]` are `(a + c) / 2` plus or minus `hypot((a - c) / 2, b)`.
bonus: {points: 10, without: [numpy]}
compare: {atol: 1e-7}
draw: bars
generate: inputs

cases:
  - name: Perfectly Collinear Data
    input: {X: [[1, 2], [3, 4], [5, 6], [7, 8]], k: 2}
    expected: [1, 0]
    explanation: The four points lie on one line, so the first component holds everything.
  - name: Classic 2D PCA Textbook Dataset
    input:
      X: [[2.5, 2.4], [0.5, 0.7], [2.2, 2.9], [1.9, 2.2], [3.1, 3], [2.3, 2.7], [2, 1.6], [1, 1.1],
          [1.5, 1.6], [1.1, 0.9]]
      k: 1
    expected: [0.9631813143]
    explanation: The first component holds about 96.3% of the variance.
  - name: Larger variance first
    input: {X: [[0, 0], [1, 2], [3, 1]], k: 2}
    expected: [0.75, 0.25]
  - name: Larger variance second
    input: {X: [[0, 0], [2, 1], [1, 3]], k: 2}
    expected: [0.75, 0.25]
  - name: Far from zero
    input: {X: [[100000000.0, 100000000.0], [100000001.0, 100000002.0], [100000003.0, 100000001.0]], k: 2}
    expected: [0.75, 0.25]
    hint: >
      You lose precision only on data far from zero: subtract the means before you multiply
      anything, and stay in 64-bit floats.
  - name: Tiny scale
    input: {X: [[0, 0], [1e-9, 2e-9], [3e-9, 1e-9]], k: 2}
    expected: [0.75, 0.25]
    hint: >
      You fail only on very small numbers, so a fixed epsilon, threshold or rounding is swallowing
      variance that is real.
  - name: Constant column
    input: {X: [[1, 5], [2, 5], [4, 5]], k: 2}
    expected: [1, 0]
    hint: You fail only when a feature is constant, so that its variance and covariance are zero.
  - name: Two points
    input: {X: [[0, 0], [3, 4]], k: 2}
    expected: [1, 0]
  - name: Equal variances, opposite trends
    input: {X: [[0, 2], [1, 0], [2, 1]], k: 2}
    expected: [0.75, 0.25]
  - name: Negative correlation
    hidden: true
    input: {X: [[1.5, 90], [2.25, 70], [4, 80], [5.5, 20], [9, 40]], k: 2}

mistakes:
  - name: did not center the data
    hint: The column means are not subtracted, so you measure distance from the origin, not spread.
    replace: {data - data.mean(axis=0): data}
  - name: subtracted the wrong mean
    hint: You subtract one mean of all the entries, but each column has a mean of its own.
    replace: {data.mean(axis=0): data.mean()}
  - &wrong_axis
    name: put all the variance in one component
    hint: >
      Your first component gets all the variance whatever the data, as it does when you center each
      row, take the covariance between samples, or round the ratios to whole numbers.
    replace: {data.mean(axis=0): "data.mean(axis=1, keepdims=True)"}
  - name: subtracted the wrong mean
    hint: You subtract the first column's mean from both columns, but each has a mean of its own.
    replace: {data.mean(axis=0): "data[:, 0].mean()"}
  - name: subtracted the wrong mean
    hint: You subtract the second column's mean from both columns, but each has a mean of its own.
    replace: {data.mean(axis=0): "data[:, 1].mean()"}
  - name: subtracted the wrong mean
    hint: Your means are divided by n - 1, but a mean is a sum over n.
    replace: {data.mean(axis=0): data.sum(axis=0) / (len(X) - 1)}
  - name: left out a sample
    hint: The last sample is left out of the covariance; n - 1 is the divisor, not the loop's length.
    replace: {centered.T @ centered: "centered[:-1].T @ centered[:-1]"}
  - name: left out a sample
    hint: The first sample is left out of the covariance; indices start at 0.
    replace: {centered.T @ centered: "centered[1:].T @ centered[1:]"}
  - name: standardized the features
    hint: You scale the features to unit variance (a correlation matrix); this task only centers.
    replace: {data - data.mean(axis=0): (data - data.mean(axis=0)) / data.std(axis=0)}
  - <<: *wrong_axis
    replace: {centered.T @ centered / (len(data) - 1): np.cov(centered)}
  - name: sorted in ascending order
    hint: The smallest eigenvalue comes first in your answer; `eigh` and `sort` are ascending.
    replace: {"[::-1]": ""}
  - name: put the largest ratio last
    hint: You have the right ratios in reverse order; the largest comes first.
    replace: {"values[:k]": "values[:k][::-1]"}
  - name: did not sort the eigenvalues
    hint: The eigenvalues are left in the order that `np.linalg.eig` gave, which is not sorted.
    replace: {"eigvalsh(covariance)[::-1]": eigvals(covariance)}
  - name: did not sort the eigenvalues
    hint: Reversing what `np.linalg.eig` gives does not sort it; only `eigh` promises an order.
    replace: {eigvalsh: eigvals}
  - name: divided by the top k only
    hint: You divide by the sum of the top k eigenvalues, but the total is over all of them.
    replace: {values.sum(): "values[:k].sum()"}
  - name: divided by the largest eigenvalue
    hint: You divide by the largest eigenvalue, but the total variance is the sum of all of them.
    replace: {values.sum(): values.max()}
  - name: returned the eigenvalues
    hint: You return the eigenvalues themselves, without dividing them by their total.
    replace: {" / values.sum()": ""}
    compare: {rtol: 1e-6}
  - name: did not square the singular values
    hint: >
      Your shares are of standard deviations (or singular values); variance is their square.
    replace: {"np.linalg.eigvalsh(covariance)[::-1]": "np.linalg.svd(centered, compute_uv=False)"}
  - name: squared the eigenvalues
    hint: You square the eigenvalues, but those of a covariance matrix are already variances.
    replace: {"[::-1]": "[::-1] ** 2"}
  - name: used the features' variances
    hint: >
      You use the variances of the two features, not the eigenvalues: the covariance between the
      features is ignored.
    replace: {np.linalg.eigvalsh(covariance): np.sort(np.diag(covariance))}
  - name: floored the means
    hint: The means or the centered data lose their fractions, through `//` or an integer array.
    replace: {data.mean(axis=0): data.sum(axis=0) // len(data)}
  - &truncated
    name: truncated the data
    hint: The data or the centered data are turned into integers, which drops their fractions.
    replace: {dtype=float: dtype=int}
  - <<: *truncated
    replace: {centered.T @ centered: np.trunc(centered.T) @ np.trunc(centered)}
  - name: took the smallest eigenvalues
    hint: You keep the k smallest eigenvalues; sort in descending order before you slice.
    replace: {"values[:k]": "values[-k:]"}
  - name: took the smallest eigenvalues
    hint: You keep the k smallest eigenvalues, and divide by their sum and not by the sum of all.
    replace: {"[::-1]": "[:k]"}
  - name: returned the sum of the ratios
    hint: You add the top k ratios up, but the task asks for each of them in a list.
    replace: {"values[:k]": "values[:k].sum()"}
  - name: returned only one ratio
    hint: You return a single ratio, but the task asks for a list of the top k.
    replace: {"values[:k]": "values[k - 1]"}
  - name: mixed n and n - 1
    hint: The variances and the covariance have different divisors, one n and the other n - 1.
    replace: {eigvalsh(covariance): eigvalsh(covariance * (1 - np.eye(2) / len(X)))}
  - name: mixed n and n - 1
    hint: The variances and the covariance have different divisors, one n and the other n - 1.
    replace: {eigvalsh(covariance): eigvalsh(covariance * (1 + np.eye(2) / (len(X) - 1)))}
  - &quadratic
    name: slipped in the quadratic formula
    hint: In the 2 x 2 eigenvalue formula, the covariance between the features has the wrong factor.
    replace: {eigvalsh(covariance): "eigvalsh(covariance * [[1, 0.5], [0.5, 1]])"}
  - <<: *quadratic
    hint: In the 2 x 2 eigenvalue formula, the square root and the trace are not halved alike.
    replace: {"values[:k] /": "(values + values.sum() / 2)[:k] / 2 /"}
  - <<: *quadratic
    hint: In the 2 x 2 eigenvalue formula, the square root and the trace are not halved alike.
    replace: {"values[:k] /": "(2 * values - values.sum() / 2)[:k] /"}
  - <<: *quadratic
    hint: In the 2 x 2 eigenvalue formula, the determinant's product of covariances has the wrong sign.
    replace:
      np.linalg.eigvalsh(covariance): "roots(covariance, lambda a, b, c: (a - c) ** 2 - 4 * b * b)"
    code: &roots |
      def roots(covariance, discriminant, power=0.5):
          (a, b), (_, c) = covariance
          root = max(discriminant(a, b, c), 0) ** power
          return np.array([a + c - root, a + c + root]) / 2
  - <<: *quadratic
    hint: In the 2 x 2 eigenvalue formula, the determinant enters the discriminant with the wrong sign.
    replace:
      np.linalg.eigvalsh(covariance): "roots(covariance, lambda a, b, c: (a + c)**2 + 4 * (a*c - b*b))"
    code: *roots
  - <<: *quadratic
    hint: In the 2 x 2 eigenvalue formula, the determinant has the wrong factor in the discriminant.
    replace:
      np.linalg.eigvalsh(covariance): "roots(covariance, lambda a, b, c: (a + c)**2 - (a*c - b*b))"
    code: *roots
  - <<: *quadratic
    hint: In the 2 x 2 eigenvalue formula, the covariance between the features is not squared.
    replace:
      np.linalg.eigvalsh(covariance): "roots(covariance, lambda a, b, c: (a - c) ** 2 + 4 * b)"
    code: *roots
  - <<: *quadratic
    hint: In the 2 x 2 eigenvalue formula, the square root of the discriminant is missing.
    replace:
      np.linalg.eigvalsh(covariance): "roots(covariance, lambda a, b, c: (a - c)**2 + 4 * b * b, 1)"
    code: *roots
