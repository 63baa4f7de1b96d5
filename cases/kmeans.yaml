format: 1
title: k-Means from Given Centroids
difficulty: medium
topic: Classical models, and judging them
minutes: 20-25
statement: |
  Start from the given `centroids`, and do this `steps` times:

  1. Assign each point to its nearest centroid, by Euclidean distance. A tie goes to the centroid
     with the lower index.
  2. Move each centroid to the mean of its points. A centroid with no points stays where it is.

  Return `(centroids, labels)`: the final centroids, in the order given, and for each point the
  index of the **final** centroid that is nearest to it.

  **Why it matters.** It is the usual first try at clustering, and its two alternating steps come
  back in every expectation-maximization method.
hints:
  - >-
    Write a helper that finds each point's nearest centroid. Call it in every step, and once more at
    the end.
  - >-
    `points[:, None] - centroids` is `(n, k, d)`. Its squares sum to `(n, k)`, and `argmin` gives
    `(n,)`.
  - >-
    Keep the centroids as floats. For each `j` that has points, set it to
    `points[labels == j].mean(axis=0)`.
bonus: {points: 10, without: [numpy]}
compare:
  atol: 1e-6
  parts: {1: {atol: 0}}
generate: inputs

cases:
  - name: Two clear groups
    input: {points: [[0, 0], [0, 1], [9, 0], [9, 1]], centroids: [[1, 0], [8, 0]], steps: 1}
    expected: !tuple [[[0, 0.5], [9, 0.5]], [0, 0, 1, 1]]
    explanation: Each centroid moves to the middle of the two points beside it.
  - name: A point changes sides
    input: {points: [[0], [2], [9], [10]], centroids: [[0], [3]], steps: 1}
    expected: !tuple [[[0], [7]], [0, 0, 1, 1]]
    explanation: The point 2 helps to move the second centroid to 7, and is then nearer the first.
  - name: Two steps
    input: {points: [[0], [2], [9], [10]], centroids: [[0], [3]], steps: 2}
    expected: !tuple [[[1], [9.5]], [0, 0, 1, 1]]
  - name: An empty cluster
    input: {points: [[1, 1], [2, 3]], centroids: [[0, 0], [50, 50]], steps: 2}
    expected: !tuple [[[1.5, 2], [50, 50]], [0, 0]]
    hint: You fail only when a centroid has no points; it should then stay where it is.
  - name: An empty first cluster
    input: {points: [[1], [3], [8]], centroids: [[-50], [2], [7]], steps: 1}
    expected: !tuple [[[-50], [2], [8]], [1, 1, 2]]
    hint: You fail only when a centroid has no points; it should then stay where it is.
  - name: A cluster that empties midway
    input: {points: [[2], [3], [9], [10]], centroids: [[0], [5], [14]], steps: 2}
    expected: !tuple [[[2.5], [6], [9.5]], [0, 0, 2, 2]]
    hint: You fail only when a centroid has no points; it should then stay where it is.
  - name: A tie
    input: {points: [[0], [2], [4]], centroids: [[1], [3]], steps: 1}
    expected: !tuple [[[1], [4]], [0, 0, 1]]
    hint: You fail only when a point is as near to two centroids; the lower index should win.
  - name: Euclidean distance
    input: {points: [[0, 0], [3, 4], [6, 0]], centroids: [[3, 3], [5, 0]], steps: 1}
  - name: Three clusters
    hidden: true
    input:
      points: [[1, 1], [2, 1.5], [5, 7], [3.5, 5], [9, 1], [8, 2.5], [4.5, 5.5]]
      centroids: [[1, 1], [2, 1.5], [9, 1]]
      steps: 3

mistakes:
  - name: returned stale labels
    hint: Your labels are from before the last move; assign the points once more at the end.
    replace: {"nearest(data, centers).tolist()": labels}
  - name: used the Manhattan distance
    hint: You add up absolute differences, but the task asks for the Euclidean distance.
    replace: {"(offsets**2)": abs(offsets)}
  - name: chose the farthest centroid
    hint: Each point goes to its farthest centroid, not its nearest.
    replace: {argmin: argmax}
  - name: did only one step
    hint: You always do a single step, however many are asked for.
    replace: {range(steps): range(1)}
  - name: did a step too many
    hint: You do more steps than were asked for.
    replace: {range(steps): range(steps + 1)}
  - name: did a step too many
    hint: You do more steps than were asked for.
    replace: {range(steps): range(100)}
  - name: averaged over all coordinates
    hint: A centroid becomes one mean of all its points' entries; each coordinate needs its own.
    replace: {", axis=0)": )}
  - name: kept centroids as integers
    hint: Centroids that start as integers lose their fractions when they move; use floats.
    replace: {"centroids, dtype=float": centroids}
  - name: did a step too few
    hint: You do one step fewer than was asked for.
    replace: {range(steps): range(steps - 1)}
  - name: counted labels from 1
    hint: Your labels count from 1, but they are indices, which count from 0.
    replace: {"nearest(data, centers).tolist()": "(nearest(data, centers) + 1).tolist()"}
