format: 1
title: The Mean of Each Group
difficulty: easy
topic: Arrays that behave
minutes: 10-15
statement: |
  Row `i` of the `(n, d)` array `X` belongs to group `labels[i]`, an integer from `0` to `k - 1`.
  Return a `(k, d)` array whose row `j` is the mean of the rows in group `j`. A group with no rows
  gets zeros.

  **Why it matters.** Adding rows up by label is called a scatter-add. It is the update of k-means,
  the pooling of a graph network and the gradient of an embedding table.

  `X` has at least one row. It may hold integers, whose means need not be whole, including `uint8`
  pixels, in which `200 + 100` is 44. The labels come in any order.
hints:
  - A mean is a sum over a count. Find the sums of all the groups at once, and then their counts.
  - >-
    A one-hot matrix of shape `(k, n)` times `X` gives the `(k, d)` sums. The counts must be
    `(k, 1)`.
  - Return `sums / np.maximum(counts, 1)`. `np.add.at(sums, labels, X)` is another way to the sums.
arrays: [X, labels]
forbid: [loops]
unchanged_inputs: true
compare: {atol: 1e-6, rtol: 1e-6}
generate: inputs

cases:
  - name: Two groups and an empty one
    input: {X: [[1, 2], [10, 20], [3, 6]], labels: [0, 2, 0], k: 3}
    expected: [[2, 4], [0, 0], [10, 20]]
    explanation: Group 0 averages the first and last rows, and no row is in group 1.
  - name: One row in each group
    input: {X: [[1.5, 2], [3, 4], [5, 6]], labels: [2, 0, 1], k: 3}
    expected: [[3, 4], [5, 6], [1.5, 2]]
  - name: A label that repeats
    input: {X: [[1.0, 0], [2, 3], [6, 9]], labels: [0, 0, 0], k: 1}
    expected: [[3, 4]]
  - name: The last groups are empty
    input: {X: [[4.0], [-2.0]], labels: [1, 0], k: 4}
    expected: [[-2], [4], [0], [0]]
  - name: Integers with fractional means
    input: {X: [[1, -1], [2, -4]], labels: [0, 0], k: 1}
    expected: [[1.5, -2.5]]
  - name: Pixels
    input: {X: !array {data: [[200, 10], [7, 9], [100, 250]], dtype: uint8}, labels: [0, 1, 0], k: 2}
    expected: [[150, 130], [7, 9]]
    hint: A sum of `uint8` wraps round at 256. Add the rows up as floats.
  - name: As many groups as features
    input: {X: [[1.0, 2], [3, 5], [8, 2], [7, 9]], labels: [0, 0, 0, 1], k: 2}
  - name: Uneven groups
    hidden: true
    input:
      X: [[0.5, 1, -2], [3, 3, 3], [-1, 0.25, 8], [2, 2, 7], [9, -4, 0], [1, 1, 1]]
      labels: [3, 1, 3, 3, 1, 4]
      k: 6

mistakes:
  - name: lost repeated labels
    hint: With a repeated index, `sums[labels] += X` keeps only the last row and does not add up.
    code: |
      def group_means(X, labels, k):
          sums = np.zeros((k, X.shape[1]))
          sums[labels] += X
          return sums / np.maximum(np.bincount(labels, minlength=k), 1)[:, None]
