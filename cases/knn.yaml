format: 1
title: k Nearest Neighbours
difficulty: medium
topic: Classical models, and judging them
minutes: 20-25
statement: |
  The training points are the `n` rows of `X`, with labels `y`. For each of the `m` rows of
  `queries`, find the `k` training points nearest to it by Euclidean distance, and give each one
  vote. Return the `m` winning labels.

  - Of points at the same distance, the one that comes **earlier in `X`** is the nearer. NumPy's
    default sort does not promise to keep that order.
  - Of labels with the same number of votes, the **smallest label** wins.

  **Why it matters.** It has no training and no assumption but that near things are alike, which
  makes it the baseline for any set of features. Search over embeddings is the same computation.

  Labels are any integers, even negative ones, and `1 <= k <= n`. A query that equals a training
  point has that point as a neighbour.
hints:
  - >-
    There are three steps. Find all the distances, take the `k` smallest of each query, and count
    labels.
  - >-
    The distances are `(m, n)`. Sorting each row and cutting gives `(m, k)` indices, to look up in
    `y`.
  - >-
    Use `np.argsort(..., kind="stable")`. `np.unique` sorts the labels, and `argmax` takes the first
    best.
arrays: [X, y, queries]
generate: inputs

cases:
  - name: Points on a line
    input: {X: [[0], [1], [2], [6], [7]], y: [0, 0, 1, 1, 1], queries: [[2], [5]], k: 3}
    expected: [0, 1]
    explanation: Nearest to 2 are 2, 1 and 0, with labels 1, 0 and 0. Nearest to 5 are 6, 7 and 2.
  - name: Euclidean distance
    input: {X: [[3, 3], [0, 5], [4, 0]], y: [0, 1, 2], queries: [[0, 0], [-1, 1], [0, 3]], k: 1}
  - name: The diagonal is shorter
    input: {X: [[0, 5], [3, 3]], y: [0, 1], queries: [[0, 0]], k: 1}
    expected: [1]
  - name: A query on a training point
    input: {X: [[1, 1], [2, 2], [3, 3]], y: [0, 1, 0], queries: [[2, 2]], k: 1}
    expected: [1]
  - name: A tie in distance
    input: {X: [[2], [0], [4]], y: [1, 0, 2], queries: [[1], [3]], k: 1}
    expected: [1, 1]
    hint: Of points at the same distance, the one that comes earlier in `X` is the nearer.
  - name: Many ties in distance
    input:
      X: [[2], [2], [-2], [1], [2], [-1], [1], [2], [-1], [1], [-2], [1], [2], [-1], [1], [2], [-1],
          [1], [-2], [1], [-1], [2], [1], [-1]]
      y: [23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]
      queries: [[0], [1], [2], [-1]]
      k: 3
    expected: [17, 14, 19, 10]
    hint: Of points at the same distance, the one that comes earlier in `X` is the nearer.
  - name: A tie in votes
    input: {X: [[0], [1], [3], [4]], y: [8, 2, 2, 8], queries: [[0], [1], [4]], k: 2}
    expected: [2, 2, 2]
  - name: Every point votes
    input: {X: [[0], [5], [6]], y: [0, 1, 1], queries: [[0]], k: 3}
    expected: [1]
  - name: Labels are any integers
    input: {X: [[0], [1], [2], [8], [9]], y: [-1, 50, -1, 50, 50], queries: [[1], [9]], k: 3}
    expected: [-1, 50]
  - name: Both kinds of tie
    hidden: true
    input:
      X: [[1, 0], [0, 1], [-1, 0], [0, -1], [3, 3], [3, 4]]
      y: [6, 4, 1, 1, 9, -2]
      queries: [[0, 0], [3, 3], [-2, -2]]
      k: 2

mistakes:
  - name: gave a tied vote to the nearest
    hint: You give a tied vote to the label that you meet first, but the smallest label wins it.
    replace:
      "classes[votes.argmax(axis=1)]": "[max(row, key=row.count) for row in y[nearest].tolist()]"
  - name: used the Manhattan distance
    hint: You add up the absolute differences, but the Euclidean distance adds up their squares.
    replace: {"((queries[:, None] - X) ** 2)": "abs(queries[:, None] - X)"}
