format: 1
title: Precision, Recall and F1
difficulty: easy
topic: Classical models, and judging them
minutes: 15-20
statement: |
  `y_true` and `y_pred` are lists of equal length, with classes from `0` to `k - 1`. For a class:

  - **Precision** is the share of the samples predicted as that class that truly belong to it.
  - **Recall** is the share of the samples that truly belong to it that are predicted as it.
  - **F1** is their harmonic mean, `2 * precision * recall / (precision + recall)`.

  Any `0 / 0` counts as 0. Return `(precision, recall, f1, macro_f1)`: three lists of `k` scores,
  in class order, and the plain mean of all `k` F1 scores. A class that occurs in neither list
  scores 0, and still counts in that mean.

  **Why it matters.** If one patient in a hundred is ill, always saying "healthy" is 99% accurate.
  These scores show that failure, and the macro mean gives a rare class as much say as a common one.
hints:
  - >-
    Three counts settle a class, namely how often it is predicted, how often it is true, and how
    often both.
  - >-
    In a `(k, k)` table of true class against predicted, those are the column sums, row sums and
    diagonal.
  - >-
    Precision is `hits / predicted`, recall is `hits / present`, and F1 is
    `2 * hits / (predicted + present)`.
compare: {atol: 1e-6}
generate: inputs

cases:
  - name: Two classes
    input: {y_true: [0, 0, 0, 1], y_pred: [0, 1, 1, 1], k: 2}
    expected: !tuple [[1, 0.33333333], [0.33333333, 1], [0.5, 0.5], 0.5]
    explanation: Class 0 is predicted once, rightly, but only one of its three samples is found.
  - name: All correct
    input: {y_true: [2, 0, 1], y_pred: [2, 0, 1], k: 3}
    expected: !tuple [[1, 1, 1], [1, 1, 1], [1, 1, 1], 1]
  - name: All wrong
    input: {y_true: [0, 1], y_pred: [1, 0], k: 2}
    expected: !tuple [[0, 0], [0, 0], [0, 0], 0]
  - name: A class is never predicted
    input: {y_true: [0, 0, 0, 0, 1], y_pred: [0, 0, 0, 0, 0], k: 2}
  - name: A class is never true
    input: {y_true: [1, 1, 1], y_pred: [1, 0, 1], k: 2}
  - name: A class occurs in neither list
    input: {y_true: [0, 1, 1], y_pred: [0, 1, 1], k: 3}
    expected: !tuple [[1, 1, 0], [1, 1, 0], [1, 1, 0], 0.66666667]
  - name: Unbalanced classes
    hidden: true
    input: {y_true: [0, 0, 0, 0, 0, 0, 1, 1, 3, 3], y_pred: [0, 0, 0, 1, 3, 0, 1, 0, 3, 1], k: 4}

mistakes:
  - name: swapped precision and recall
    hint: Precision and recall are swapped. Precision divides by how often a class is predicted.
    replace: {"(y_true, y_pred), 1": "(y_pred, y_true), 1"}
  - name: took the F1 of the mean scores
    hint: You combine the mean precision and mean recall, but macro F1 is the mean of the F1 scores.
    replace:
      float(f1.mean()): >-
        2 * precision.mean() * recall.mean() / (precision.mean() + recall.mean() or 1)
  - name: left absent classes out of the mean
    hint: Your macro mean skips a class that never occurs, but all `k` classes count.
    replace: {f1.mean(): "f1[predicted + present > 0].mean()"}
