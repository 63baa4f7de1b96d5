format: 1
title: Scaled Dot-Product Attention
difficulty: medium
topic: Transformers and decoding
minutes: 20-30
statement: |
  Each query scores every key by `dot(query, key) / sqrt(d)`. A softmax over the keys turns those
  scores into weights, and the query's output is the weighted sum of the values.

  `Q` is `(..., n, d)`, `K` is `(..., m, d)` and `V` is `(..., m, dv)`, all of finite floats. They
  have the same leading axes, or none. Return only the output, which is `(..., n, dv)`.

  `mask` is `None`, which hides nothing, or a boolean array that broadcasts to `(..., n, m)`.
  **True means that the query may see the key.** A hidden key takes no part in the softmax, so the
  weights of the others sum to 1. A query that may see no key gets an output of zeros.

  Scores can be in the thousands, of either sign, so the softmax must be stable.

  **Why it matters.** This is how tokens exchange information in a transformer. The mask keeps
  them from reading padding or the future, and one NaN from an empty row spoils a whole batch.
hints:
  - Mask the scores, not the weights. A score of `-inf` gets a weight of exactly 0, but a row that is all `-inf` needs care.
  - The scores are `(..., n, m)`. `K.T` reverses every axis, so use `K.swapaxes(-1, -2)`, and reduce with `axis=-1, keepdims=True`.
  - Take `S = where(mask, Q @ K.swapaxes(-1, -2) / sqrt(d), -inf)` and `E = exp(S - max(S))`, and return `(E / sum(E)) @ V`. For a row that sees nothing, use 0 as its maximum and 1 as its sum.
arrays: [Q, K, V]
forbid: [loops]
compare: {atol: 1e-6, rtol: 1e-6}
unchanged_inputs: true
generate: inputs

cases:
  - name: A hidden key by hand
    input:
      Q: [[1.0, 0.0]]
      K: [[2.0, 1.0], [2.0, -1.0], [5.0, 0.0]]
      V: [[10.0], [20.0], [90.0]]
      mask: !array [[true, true, false]]
    expected: [[15]]
    explanation: The third key is hidden. The other two have equal scores, so each weighs a half.
  - name: No mask
    input: &plain
      Q: [[1.0, 0.0], [0.5, -2.0]]
      K: [[1.0, 2.0], [-1.0, 0.5], [0.0, -1.0]]
      V: [[1.0, 0.0, 2.0, -1.0], [0.0, 3.0, 1.0, 1.0], [4.0, 1.0, 0.0, 2.0]]
      mask: null
  - name: A causal mask
    input:
      Q: [[-0.7, -0.6, 0.6], [-0.2, 1.0, -1.2], [-0.4, 0.7, 1.4]]
      K: [[-0.3, 1.0, 1.3], [-1.1, 1.2, -0.3], [1.4, -1.4, 0.3]]
      V: [[-0.6, 1.0, 0.7], [1.3, -0.5, -0.5], [-1.1, 1.0, -0.6]]
      mask: !array [[true, false, false], [true, true, false], [true, true, true]]
  - name: A query that sees nothing
    input: {<<: *plain, mask: !array [[false, false, false], [true, false, true]]}
    hint: You fail only when a query may see no key; its output should be zeros.
  - name: One mask for every query
    input: {<<: *plain, mask: !array [true, false, true]}
  - name: Large scores
    input: {Q: [[1.0], [-1.0]], K: [[2000.0], [2001.0]], V: [[1.0], [3.0]], mask: null}
    hint: You fail only on large scores; shift each row by the largest score that it may see.
  - name: A hidden key with the top score
    input:
      Q: [[1.0], [-20.0]]
      K: [[1000.0], [1001.0], [5000.0]]
      V: [[1.0], [3.0], [7.0]]
      mask: !array [[true, true, false], [false, true, false]]
    hint: You fail only on large scores; shift each row by the largest score that it may see.
  - name: A batch with padding
    input:
      Q: [[[-0.6, 0.3], [0.9, 0.0]], [[-0.2, 0.9], [0.6, -0.7]]]
      K: [[[0.7, -1.3], [0.1, -0.7], [-0.4, 0.0]], [[0.3, 0.2], [-0.9, -1.3], [-0.6, -0.4]]]
      V: [[[1.2], [1.3], [0.6]], [[-1.0], [1.1], [1.4]]]
      mask: !array [[[true, true, false]], [[false, true, true]]]
  - name: A batch of heads
    hidden: true
    input:
      Q: [[[[0.7, 0.6, 0.5], [0.9, 1.0, 0.0]], [[-1.0, -0.6, 1.2], [0.5, 0.4, -1.4]]],
          [[[-0.1, -0.4, 1.2], [-0.7, 0.3, 1.4]], [[1.2, -0.6, -1.4], [-1.2, -0.6, -0.5]]]]
      K: [[[[0.2, 0.1, 1.1], [-0.2, -1.4, 0.9]], [[-1.4, -1.4, -0.2], [-0.4, 0.5, 1.3]]],
          [[[-0.2, 0.2, 0.8], [-0.1, -0.3, 1.1]], [[-1.4, -1.1, 1.0], [-1.5, -1.1, 0.2]]]]
      V: [[[[-1.0, 0.5], [-1.0, 0.3]], [[1.1, -1.4], [-0.8, 1.2]]],
          [[[0.6, 1.5], [1.2, -0.4]], [[1.3, -0.5], [-0.2, -1.3]]]]
      mask: !array [[[[true, true], [false, true]]], [[[true, false], [true, true]]]]

mistakes:
  - name: masked after the softmax
    hint: You zero the weights after the softmax, so the rest no longer sum to 1; mask the scores.
    replace:
      "np.where(mask, scores, -np.inf)": scores
      "(weights / totals)": "(weights / totals * (True if mask is None else mask))"
  - name: read the mask the other way round
    hint: You hide the keys where the mask is True, but True means that a key may be seen.
    replace: {"np.where(mask,": "np.where(~mask,"}
  - name: did not scale the scores
    hint: Your scores are plain dot products; they also need dividing by the root of the key's width.
    replace: {" / np.sqrt(Q.shape[-1])": ""}
