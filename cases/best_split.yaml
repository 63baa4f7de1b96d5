format: 1
title: The Best Split of a Decision Tree
difficulty: medium
topic: Classical models, and judging them
minutes: 25-30
statement: |
  A split sends the rows with `X[:, feature] <= threshold` to the left, and the rest to the right.
  Neither side may be empty. The Gini impurity of a set of labels is `1 - sum(p**2)`, over the
  share `p` of each class, and a split's gain is how far it lowers that:

  `gain = gini(y) - n_left / n * gini(y_left) - n_right / n * gini(y_right)`

  Return `(feature, threshold, gain)` for a split with the largest gain, to within `1e-6`. Features
  count from 0. If several splits are equally good then any is right, and so is any threshold that
  divides the rows in the same way.

  Return `None` if there is no split, or none gains more than `1e-12`, which is only rounding.

  **Why it matters.** A decision tree is this search, repeated on each side. Random forests and
  boosted trees, still the models to beat on tables, spend nearly all their time in it.

  Labels are any integers, of any number of classes. A feature's values may repeat.
hints:
  - Only the gaps between a feature's distinct values matter, so try one threshold in each gap.
  - >-
    For one column, `np.unique` gives `u` sorted values and `u - 1` gaps. `column <= t` is an `(n,)`
    mask.
  - >-
    With `share = left.mean()`, the gain is
    `gini(y) - share * gini(y[left]) - (1 - share) * gini(y[~left])`.
arrays: [X, y]
compare: {check: as_good}
generate: inputs

cases:
  - name: A clean cut
    input: {X: [[1, 2], [2, 8], [3, 4], [4, 6]], y: [0, 1, 0, 1]}
    expected: !tuple [1, 5, 0.5]
    explanation: >-
      Feature 1 at 5 leaves both sides pure, so the impurity falls from 0.5 to 0. Any threshold
      from 4 to just under 6 does the same.
  - name: Equal values stay together
    input: {X: [[1], [2], [2], [3]], y: [0, 0, 1, 1]}
    expected: !tuple [0, 1.5, 0.16666667]
  - name: Sides of unequal size
    input: {X: [[1], [2], [3], [4], [5], [6], [7], [8]], y: [0, 1, 0, 0, 1, 1, 0, 1]}
  - name: The first gap
    input: {X: [[4], [2], [9], [7]], y: [0, 1, 0, 0]}
    expected: [0, 3, 0.375]
  - name: The last gap
    input: {X: [[5, -1], [5, -3], [5, 0], [5, -2]], y: [1, 1, 0, 1]}
    expected: !tuple [1, -0.5, 0.375]
  - name: Close values
    input: {X: [[0.0001], [0.0003], [0.0002], [90]], y: [0, 1, 0, 1]}
  - name: Labels are any integers
    input: {X: [[3], [1], [2], [6], [5], [4]], y: [40, -1, -1, 7, 7, 7]}
  - name: Already pure
    input: {X: [[1], [2], [3]], y: [4, 4, 4]}
    expected: null
  - name: Nothing to cut
    input: {X: [[2, 7], [2, 7]], y: [0, 1]}
    expected: null
  - name: Exclusive or
    input: {X: [[0, 0], [0, 1], [1, 0], [1, 1]], y: [0, 1, 1, 0]}
    expected: null
  - name: A gain that is only rounding
    input: {X: [[0], [0], [0], [1], [1], [1], [1], [1], [1]], y: [0, 1, 2, 0, 1, 2, 0, 1, 2]}
    expected: null
    hint: Both sides have the same mix of classes here, so a gain of `1e-16` is only rounding.
  - name: Three features
    hidden: true
    input:
      X: [[1, 5, 0.5], [2, 5, 0.1], [2, 3, 0.9], [4, 1, 0.5], [4, 3, 0.2], [1, 1, 0.7], [3, 5, 0.5]]
      y: [2, 0, 1, 2, 0, 1, 1]

mistakes:
  - name: returned a split that gains nothing
    hint: You return a split even when its gain is 0, where the answer is `None`.
    replace: {"None, 1e-12": "None, -1"}
    compare: &by_gain {atol: 1e-6, parts: {0: ignore, 1: ignore}}
  - name: did not weight the two sides
    hint: You take the plain mean of the two impurities, but each counts by its share of the rows.
    replace: {left.mean(): "0.5"}
    compare: *by_gain
