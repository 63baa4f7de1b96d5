format: 1
title: Area Under the ROC Curve
difficulty: medium
topic: Classical models, and judging them
minutes: 15-20
statement: |
  Each sample has a label, 1 for positive or 0 for negative, and a score that should be higher for
  positives. Lower a threshold through the scores, and plot the share of positives above it against
  the share of negatives above it: that is the ROC curve. Return the area under it.

  The area has a simpler meaning. Over all pairs of one positive and one negative, it is the share
  in which the positive has the higher score. A pair with exactly equal scores counts a half.

  **Why it matters.** It judges a ranking without choosing a threshold, whatever the balance of the
  classes. 1 is perfect, 0.5 is guessing, and less than that is worse than guessing.

  Both classes occur. Scores are any finite numbers, in any order, and may differ very slightly.
  Comparing every pair is accepted, but see if you can do it in `n log n` steps by sorting.
hints:
  - You need no curve. For each positive, count the negatives below it and those tied with it.
  - >-
    Split the scores into `P` positives and `N` negatives. Sort the negatives, and each count is a
    binary search.
  - >-
    The area is `(wins + ties / 2) / (P * N)`. The mean of `bisect_left` and `bisect_right` counts
    both.
bonus: {points: 10, without: [numpy]}
compare: {atol: 1e-6}
generate: inputs

cases:
  - name: Four pairs
    input: {labels: [0, 1, 0, 1], scores: [0.1, 0.4, 0.4, 0.8]}
    expected: 0.875
    explanation: >-
      The positive 0.8 wins twice, and the positive 0.4 wins once and ties once. That is 3.5 of 4.
  - name: A perfect ranking
    input: {labels: [1, 0, 0, 1, 0], scores: [0.9, 0.2, 0.1, 0.6, 0.5]}
    expected: 1.0
  - name: Worse than guessing
    input: {labels: [1, 0, 1, 0], scores: [0.1, 0.3, 0.6, 0.9]}
    expected: 0.25
  - name: All tied, positives first
    input: {labels: [1, 1, 0, 0, 0], scores: [0.5, 0.5, 0.5, 0.5, 0.5]}
    expected: 0.5
  - name: All tied, negatives first
    input: {labels: [0, 0, 0, 1, 1], scores: [0.5, 0.5, 0.5, 0.5, 0.5]}
    expected: 0.5
  - name: Raw scores
    input: {labels: [0, 1, 0, 1, 0], scores: [-300, -2, 45, 80, 60]}
  - name: Close is not tied
    input: {labels: [0, 1, 0], scores: [0.5, 0.5000000003, 0.5000000001]}
    expected: 1.0
    hint: Only exactly equal scores are tied, so do not round them or use a grid of thresholds.
  - name: Several groups of ties
    hidden: true
    input: {labels: [1, 0, 0, 1, 0, 1, 0, 0, 0, 1], scores: [3, 3, 1, 2, 2, 3, 2, 0, 3, 1]}

mistakes:
  - name: counted ties as losses
    hint: A positive and a negative with equal scores count as a half, and you give them nothing.
    replace: {'side="right"': 'side="left"'}
  - name: counted ties as wins
    hint: >-
      A positive and a negative with equal scores count as a half, and you give them a whole win.
    replace: {'side="left"': 'side="right"'}
  - name: broke ties by position
    hint: >-
      Your answer depends on the order of samples with equal scores; they must be taken together.
    code: |
      def roc_auc(labels, scores):
          ranked = np.array(labels)[np.argsort(scores, kind="stable")]
          return np.cumsum(1 - ranked) @ ranked / (ranked.sum() * (1 - ranked).sum())
