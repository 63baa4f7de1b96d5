format: 1
title: Principal Component Analysis (PCA)
difficulty: medium
topic: Linear algebra for data
minutes: 20-25
statement: |
  Find the directions along which a data set varies most. `data` has one row for each sample and
  one column for each feature.

  1. Standardize each feature: `Z = (data - mean) / std`.
  2. Form the covariance matrix of the features of `Z`.
  3. Take the unit eigenvectors of its `k` largest eigenvalues, the largest first.

  Return them as the columns of an `(n_features, k)` array, rounded to 4 decimals. If `v` is an
  eigenvector then so is `-v`, and either is right.

  **Why it matters.** Projecting onto these directions compresses data, removes noise and makes
  it possible to plot. Each eigenvalue is the variance along its direction. Without step 1, the
  feature with the widest range would take over the first component.

  `data` may hold integers. No feature is constant, and `k` never exceeds the data's rank.
hints:
  - >-
    The directions of most variance are the eigenvectors of the covariance with the largest
    eigenvalues.
  - >-
    The covariance is `(d, d)`, so `np.cov` needs `rowvar=False`. `eigh` puts a vector in each
    column.
  - >-
    With `order = np.argsort(values)[::-1]`, take `vectors[:, order[:k]]`, and round only at the
    end.
arrays: [data]
compare: {atol: 5.1e-5, rtol: 0, up_to: column_sign, decimals: 4}
generate: inputs

cases:
  - name: Perfectly Correlated Features
    input: {data: [[1, 2], [3, 4], [5, 6]], k: 1}
    expected: [[0.7071], [0.7071]]
    explanation: Standardized, the two features are the same, so all the variance lies along (1, 1).
  - name: Negative correlation
    input: {data: [[1, 600], [2, 500], [4, 100]], k: 2}
    expected: [[0.7071, 0.7071], [-0.7071, 0.7071]]
  - name: Mixed scales
    input: {data: &mixed [[1, 90, 3], [2, 70, 1], [4, 80, 4], [5, 20, 2], [9, 40, 8]], k: 3}
    expected: [[0.6751, 0.0316, 0.737], [-0.4894, 0.7668, 0.4154], [0.552, 0.6411, -0.5332]]
  - name: Two components of three
    input: {data: *mixed, k: 2}
  - name: Components with zero entries
    input: {data: [[1, 1, 1], [2, 3, -1], [3, 2, -1], [4, 4, 1]], k: 3}
    expected: [[0.7071, 0, 0.7071], [0.7071, 0, -0.7071], [0, 1, 0]]
  - name: Uncorrelated features
    input: {data: [[1, 1], [1, -1], [-1, 1], [-1, -1]], k: 2}
    expected: [[1, 0], [0, 1]]
    compare: {ties: [{columns: [0, 1], span: [[1, 0], [0, 1]]}]}
  - name: A tie for first place
    input: {data: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], k: 1}
    expected: [[0.7071], [-0.7071], [0]]
    compare: {ties: [{columns: [0], span: [[1, -1, 0], [0, 1, -1]]}]}
  - name: Four measured features
    input:
      data: [[5.1, 35.0, 1.4, 0.2], [4.9, 30.5, 1.9, 0.9], [7.0, 32.0, 4.7, 1.4],
             [6.4, 27.5, 4.5, 0.5], [6.3, 33.0, 6.0, 2.5], [5.8, 24.0, 5.1, 1.9]]
      k: 3
  - name: Five features
    hidden: true
    input:
      data: [[3, 20, 7, 100, 1], [1, 50, 2, 300, 4], [4, 10, 9, 200, 2], [6, 80, 1, 900, 3],
             [2, 40, 8, 400, 9], [9, 30, 3, 100, 5], [5, 70, 6, 800, 8]]
      k: 2

mistakes:
  - name: did not standardize
    hint: The features are not scaled to unit variance, so the one with the widest range takes over.
    replace: {"centered / data.std(axis=0)": centered}
  - name: did not standardize
    hint: The features are not scaled to unit variance, so the one with the widest range takes over.
    replace: {"np.cov(z, rowvar=False)": data.T @ data}
  - name: did not standardize
    hint: The features are not scaled to unit variance, and what `np.linalg.eig` gives is not sorted.
    replace:
      centered / data.std(axis=0): centered
      eigh(: eig(
      np.argsort(values)[::-1]: np.arange(len(values))
  - name: did not sort the eigenvalues
    hint: The components are left in the order that `np.linalg.eig` gave, which is not sorted.
    replace: {eigh(: eig(, "np.argsort(values)[::-1]": np.arange(len(values))}
  - name: did not sort the eigenvalues
    hint: Reversing what `np.linalg.eig` gives does not sort it; only `eigh` promises an order.
    replace: {eigh(: eig(, "np.argsort(values)[::-1]": "np.arange(len(values))[::-1]"}
  - name: took the smallest eigenvalues
    hint: These are the components of the smallest eigenvalues; `eigh` and `argsort` are ascending.
    replace: {"np.argsort(values)[::-1]": np.argsort(values)}
  - name: took the smallest eigenvalues
    hint: These are the components of the smallest eigenvalues; `eigh` and `argsort` are ascending.
    replace: {"order[:k]": "order[-k:]"}
  - name: put the largest component last
    hint: You have the right components in reverse order; the largest eigenvalue's comes first.
    replace: {"order[:k]": "order[:k][::-1]"}
  - &rows
    name: took rows for eigenvectors
    hint: You pick or reorder rows of the eigenvector matrix, but its eigenvectors are its columns.
    replace: {"vectors[:, order[:k]]": "vectors[order[:k]].T"}
    compare: {up_to: row_sign}
  - <<: *rows
    replace: {"vectors[:, order[:k]]": "vectors[order[:k]].T", eigh(: eig(}
  - &rows_kept
    <<: *rows
    compare: {up_to: column_sign}
    replace: {"vectors[:, order[:k]]": "vectors[order][:, :k]"}
  - <<: *rows_kept
    replace: {"vectors[:, order[:k]]": "vectors[order][:, :k]", eigh(: eig(}
  - <<: *rows_kept
    replace: {"vectors[:, order[:k]]": "vectors[order[:k]]"}
  - <<: *rows_kept
    replace: {"vectors[:, order[:k]]": "vectors[:, order][:k]"}
  - name: took rows for eigenvectors
    hint: >
      You slice the wrong way: the components are the rows of an SVD's `Vt`, and the columns of what
      `eigh` gives.
    replace: {"vectors[:, order[:k]]": "np.linalg.svd(z)[2][:, :k]"}
    compare: {up_to: row_sign}
  - name: did not reorder the eigenvectors
    hint: The eigenvector matrix itself is sorted, which tears the vectors apart; sort an index.
    replace: {"vectors[:, order[:k]]": "np.sort(vectors)[:, ::-1][:, :k]"}
  - name: took the covariance of the samples
    hint: Your covariance is between samples (n x n), not features; `np.cov` takes rows as variables.
    replace: {"np.cov(z, rowvar=False)": np.cov(z)}
  - name: took the covariance of the samples
    hint: Your vectors run over samples, as those of `Z Z^T` or an SVD's `U` do, not over features.
    replace: {"np.cov(z, rowvar=False)": z @ z.T}
  - &projection
    name: returned the projected data
    hint: You return the data projected onto the components; the task asks for the components.
    replace: {"return vectors": return z @ vectors}
  - <<: *projection
    replace: {"return vectors": return z @ vectors, "std(axis=0)": "std(axis=0, ddof=1)"}
  - <<: *projection
    replace: {"return vectors": return centered @ vectors}
  - <<: *projection
    replace: {"return vectors": return data @ vectors}
  - name: subtracted the wrong mean
    hint: You subtract one mean of all the entries, but each feature has a mean of its own.
    replace: {"np.cov(z, rowvar=False)": z.T @ z, data.mean(axis=0): data.mean()}
  - name: scaled by the largest value
    hint: Each feature is scaled by its largest value, not by its standard deviation.
    replace: {data.std(axis=0): abs(data).max(axis=0)}
  - name: scaled by the length of each column
    hint: Each feature is scaled by its length before centering, not by its standard deviation.
    replace: {data.std(axis=0): "np.linalg.norm(data, axis=0)"}
  - name: divided by the variance
    hint: Each feature is divided by its variance, but standardizing uses the standard deviation.
    replace: {data.std(: data.var(}
  - name: scaled by the range
    hint: Each feature is scaled by its range (min-max), not by its standard deviation.
    replace: {data.std(axis=0): "np.ptp(data, axis=0)"}
  - name: standardized the samples
    hint: You standardize each sample (row), but it is each feature (column) that needs it.
    replace: {axis=0: "axis=1, keepdims=True"}
  - name: did not center the data
    hint: The features are scaled but their means are not subtracted before you multiply.
    replace: {"np.cov(z, rowvar=False)": z.T @ z, centered / data: data / data}
  - name: returned the eigenvalues
    hint: You return eigenvalues, but the task asks for their eigenvectors.
    replace: {"vectors[:, order[:k]]": "values[order[:k]]"}
    compare: {rtol: 0.51}
  - name: ignored k
    hint: You return a fixed number of components, whatever k is.
    replace: {"order[:k]": "order[:2]"}
  - &single
    name: returned only one component
    hint: You return a single component, but the task asks for the first k, side by side.
    replace: {"order[:k]": "order[k - 1]"}
  - <<: *single
    replace: {"order[:k]": "order[k - 1 : k]"}
  - name: skipped the first component
    hint: The component of the largest eigenvalue is left out; indices start at 0.
    replace: {"order[:k]": "order[1 : k + 1]"}
