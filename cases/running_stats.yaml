format: 1
title: Running Mean and Covariance
difficulty: medium
topic: Linear algebra for data
minutes: 25-30
statement: |
  Write a class for data that arrives in batches. `RunningStats(d)` starts empty, and
  `update(batch)` takes an `(m, d)` array of floats, where `m` varies and may be 0. `mean()`
  returns the `(d,)` mean of all `n` rows so far, and `covariance()` their `(d, d)` sample
  covariance, which divides by `n - 1`. Both may be called between updates, once `n >= 2`. The
  caller copies any result that it keeps, and never changes one.

  Do not keep the rows: memory must not grow with `n`. Sums of raw squares will not do either,
  since the data may lie near `1e9`, where they cancel. Keep the count, the mean and the
  **scatter**, `C.T @ C` for the centered rows `C`. Two groups of `n` and `m` rows, whose means
  differ by `delta`, together have both their scatters plus `outer(delta, delta) * n * m / (n + m)`.

  **Why it matters.** It gives the statistics for PCA or normalization in one pass over data that
  does not fit in memory, and merges results from many machines.
hints:
  - >-
    Summarize a batch by its count, mean and scatter, then merge that with what you hold. Skip an
    empty one.
  - The mean and `delta` are `(d,)`, and the scatter is `(d, d)`. Create them in `__init__`.
  - With `delta = batch_mean - mean`, the mean moves by `delta * m / (n + m)`. Update `n` last.
function: RunningStats
run: |
  import numpy as np
  stats = RunningStats(d)
  for batch in batches:
      stats.update(np.array(batch, dtype=float).reshape(-1, d))
  return {"mean": stats.mean(), "covariance": stats.covariance()}
compare: {atol: 1e-6, rtol: 1e-6}
generate: inputs

cases:
  - name: Two rows, then one
    input: {d: 2, batches: [[[0, 1], [2, 1]], [[4, 4]]]}
    expected: {mean: [2, 2], covariance: [[4, 3], [3, 3]]}
    explanation: The centered rows are (-2, -1), (0, -1) and (2, 2), and n - 1 is 2.
  - name: One batch
    input: {d: 2, batches: [[[1, 5], [2, 3], [6, -2]]]}
  - name: One row at a time
    input: {d: 2, batches: [[[1, 5]], [[2, 3]], [[6, -2]], [[0, 0.5]]]}
  - name: One feature
    input: {d: 1, batches: [[[1], [3]], [[8], [4], [9]]]}
    expected: {mean: [5], covariance: [[11.5]]}
  - name: Empty batches
    input: {d: 2, batches: [[], [[1, 2], [3, 7]], [], [[5, 0]]]}
    hint: An empty batch has no mean, and must change nothing.
  - name: Far from zero
    input: {d: 1, batches: [[[1000000001], [1000000003]], [[1000000008], [1000000004]]]}
    compare: {atol: 1e-4, rtol: 1e-12}
    hint: Near `1e9`, sums of raw squares cancel. Center the rows before you multiply them.
  - name: Read between updates
    input: {first: !array [[1.0, 2], [3, 8], [2, 2]], second: !array [[7.0, 0], [9, 1]]}
    run: |
      import numpy as np
      stats = RunningStats(2)
      seen = []
      for batch in (first, second):
          stats.update(batch)
          seen.append({"covariance": np.array(stats.covariance()), "mean": np.array(stats.mean())})
      return seen
    hint: Reading the mean or the covariance must not change what the object holds.
  - name: Two objects
    input: {first: !array [[1.0, 2], [3, 8]], second: !array [[7.0, 0], [9, 1], [2, 2]]}
    run: |
      a, b = RunningStats(2), RunningStats(2)
      a.update(first)
      b.update(second)
      return [{"mean": stats.mean(), "covariance": stats.covariance()} for stats in (a, b)]
  - name: A long stream
    run: |
      import tracemalloc
      import numpy as np
      rows = np.arange(80.0).reshape(20, 4) % 7
      stats = RunningStats(4)
      stats.update(rows)
      tracemalloc.start()
      for step in range(250):
          stats.update(rows + step)
      kept, _ = tracemalloc.get_traced_memory()
      tracemalloc.stop()
      return {"mean": stats.mean(), "growth in units of 100 kB": kept // 100_000}
    hint: Memory must not grow with the stream. Keep only one count, one mean and one scatter.
  - name: Uneven batches
    hidden: true
    input:
      d: 3
      batches: [[[1, 0, 2.5]], [[4, 4, -1], [0, 9, 3], [2, 2, 2], [7, -5, 0]], [], [[30, 1, 6]]]

mistakes:
  - name: left out the scatter between batches
    hint: You add up the scatter within each batch, but not that from their means being different.
    replace: {" + self._count * share * np.outer(delta, delta)": ""}
  - name: divided by n
    hint: Your covariance divides by `n`, and the sample covariance divides by `n - 1`.
    replace: {(self._count - 1): self._count}
