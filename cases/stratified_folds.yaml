format: 1
title: Stratified Folds
difficulty: medium
topic: Classical models, and judging them
minutes: 20-25
statement: |
  Split the indices `0` to `n - 1` of `labels` into `k` folds, and return a list of `k` integer
  lists or arrays. Any split is right, in any order, if:

  1. Every index is in exactly one fold.
  2. For each class, its counts in any two folds differ by at most 1.
  3. The **sizes** of any two folds also differ by at most 1.
  4. Each class is shuffled, so that which of its samples share a fold is left to chance. All the
     randomness comes from `rng`, a NumPy `Generator`, so the same seed gives the same folds.

  **Why it matters.** Cross-validation tests on each fold in turn. A plain split can leave a rare
  class out of a fold, and an unshuffled one inherits the order in which the data was collected.

  Labels are any integers, a class may have fewer than `k` samples, and `2 <= k <= n`.
hints:
  - Deal each shuffled class out like cards, and start the next class where the last one stopped.
  - Build one `(n,)` array of indices, with the classes one after another and each in random order.
  - Join `rng.permutation(np.flatnonzero(labels == c))` over the classes. Fold `f` is `order[f::k]`.
arrays: [labels]
unchanged_inputs: true
run: |
  import numpy as np
  return stratified_folds(labels, k, np.random.default_rng(seed))
compare: {check: valid_split}
generate: inputs

cases:
  - name: Two to one
    input: {labels: [0, 0, 0, 0, 1, 1], k: 2, seed: 0}
    expected: [[0, 3, 5], [1, 2, 4]]
    explanation: This is one of many right answers. Each fold has two of class 0 and one of class 1.
  - name: A remainder
    input: {labels: [1, 0, 1, 1, 0, 1, 0, 1, 1, 1], k: 3, seed: 1}
  - name: A remainder in every class
    input: {labels: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2], k: 3, seed: 2}
  - name: A class smaller than k
    input: {labels: [0, 0, 1, 0, 0, 0, 1, 0, 0, 0], k: 4, seed: 3}
  - name: One sample in each fold
    input: {labels: [0, 1, 0, 2], k: 4, seed: 4}
  - name: Labels are any integers
    input: {labels: [-1, 40, 7, 7, -1, 40, 40, -1, 7, 40, -1, 7], k: 2, seed: 5}
  - name: The same seed twice
    input: {labels: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1], k: 5}
    run: |
      import numpy as np
      return [stratified_folds(labels, k, np.random.default_rng(7)) for _ in range(2)]
    compare: {check: repeatable}
    hint: Draw only from `rng`, and not from `np.random` or `random`.
  - name: Many seeds
    input: {labels: [0, 0, 1, 0, 1, 1, 0, 1], k: 2}
    run: |
      import numpy as np
      return [stratified_folds(labels, k, np.random.default_rng(seed)) for seed in range(80)]
    compare: {check: shuffled}
    hint: Shuffle each class with `rng` before you deal it out. Shuffling the folds is too late.
  - name: Five uneven classes
    hidden: true
    input: {labels: [3, 3, 9, 0, 3, 5, 5, 3, 0, 3, 8, 5, 3, 0, 5, 3, 5, 9], k: 4, seed: 6}
