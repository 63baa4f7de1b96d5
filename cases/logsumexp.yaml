format: 1
title: Log-Sum-Exp
difficulty: medium
topic: Arrays that behave
minutes: 15-20
statement: |
  Return `log(sum(exp(x)))` along `axis`, with the natural logarithm. As with `x.sum(axis)`, that
  axis is dropped and all the others stay, so a 1-D `x` gives one number. `x` has one or more
  dimensions, and `axis` is an integer that may be negative.

  `exp(1000)` overflows and `exp(-1000)` is 0, but for any finite `c` the answer equals
  `c + log(sum(exp(x - c)))`. Choose a `c` for each slice that keeps it in range.

  An entry may be `-inf`, the logarithm of 0. A slice that is all `-inf` gives `-inf`, not NaN. No
  entry is `+inf` or NaN, and no axis is empty. `x` may hold integers.

  **Why it matters.** Small probabilities are kept as logarithms, and this is how to add them.
  Cross-entropy, mixture models and beam search all rest on it.
hints:
  - Shift each slice by its own maximum, so that its largest term is `exp(0)`.
  - Take the maximum with `keepdims=True` to subtract it, and squeeze only that axis to add it back.
  - >-
    Since `-inf - (-inf)` is NaN, shift by `np.where(np.isfinite(peak), peak, 0)`. `log(0)` does the
    rest.
arrays: [x]
forbid: [loops, numpy.logaddexp]
unchanged_inputs: true
compare: {atol: 1e-7, rtol: 1e-9}
generate: inputs

cases:
  - name: Two rows
    input: {x: [[0, 0, 0], [5, 5, -inf]], axis: 1}
    expected: [1.0986122887, 5.6931471806]
    explanation: The rows give log(1 + 1 + 1) and log(2 exp(5)) = 5 + log(2).
  - name: One dimension
    input: {x: [1, 2, 3], axis: 0}
  - name: Down the columns of a square
    input: {x: [[0.0, 1], [4, 2]], axis: 0}
  - name: Large values
    input: {x: [[1000.0, 1000]], axis: 1}
    expected: [1000.6931471806]
  - name: Slices far apart
    input: {x: [[-1001.0, -1000], [0, 1], [2000, -2000]], axis: -1}
  - name: A slice that is all -inf
    input: {x: [[-inf, -inf], [0, -inf]], axis: 1}
    expected: [-inf, 0]
  - name: The middle of three axes
    input: {x: [[[1.0, 2], [3, 5]], [[0, -1], [7, 2]]], axis: -2}
  - name: Another axis of length 1
    input: {x: [[[1.0, 2, 3]], [[4, 6, 5]]], axis: 2}
    hint: Only `axis` is dropped. Any other axis stays, even one of length 1.
  - name: Masked columns
    hidden: true
    input: {x: [[[800, -inf, -750]], [[799, -inf, -inf]]], axis: 0}

mistakes:
  - name: did not shift
    hint: The exponentials overflow or vanish, because `x` is not shifted into range first.
    replace: {"np.where(np.isfinite(peak), peak, 0)": np.zeros_like(peak)}
  - name: shifted every slice by one maximum
    hint: One shift for the whole array makes a low slice vanish; each needs a shift of its own.
    replace: {"np.where(np.isfinite(peak), peak, 0)": "np.full_like(peak, x.max())"}
  - name: shifted by -inf
    hint: Where a slice is all `-inf`, so is its maximum, and `-inf - (-inf)` is NaN.
    replace: {"np.where(np.isfinite(peak), peak, 0)": peak}
