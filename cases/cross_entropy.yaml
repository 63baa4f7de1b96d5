format: 1
title: Cross-Entropy with Padding
difficulty: medium
topic: Gradients and optimisers
minutes: 20-30
statement: |
  Each row of `logits` scores `k` classes, and its label names the right one. The row's loss is
  `-log(softmax(row)[label])`, with the natural logarithm.

  Rows whose label equals `ignore_index` are padding, and do not count at all. Return
  `(loss, dlogits)`: the mean loss of the rows that count, and the gradient of that mean with
  respect to `logits`, which is zero in an ignored row. If no row counts, both are zero.

  Logits are finite floats, but may be thousands apart. A probability then rounds to 0 while its
  logarithm is an ordinary number, so find the logarithm directly, with no clipping or epsilon.

  **Why it matters.** It is the loss of nearly every classifier and language model, and batches of
  sentences are full of padding.

  `logits` and `dlogits` are `(n, k)`, and `labels` is `(n,)`. Each label is in `0..k-1` or equals
  `ignore_index`, the third argument. That is -1 by default, but may be any integer, even the number
  of a real class.
hints:
  - Pick out the rows that count before you use any label as an index. The log of a softmax is a logit minus a logsumexp.
  - With `rows` the indices of the `m` rows that count, `log_p[rows, labels[rows]]` is `(m,)`. The gradient keeps all `n` rows.
  - With `s = row - max(row)`, `log_p = s - log(sum(exp(s)))`. A counted row's gradient is `(exp(log_p) - one_hot(label)) / m`.
arrays: [logits, labels]
compare: {atol: 1e-8, rtol: 1e-6}
forbid: [loops]
unchanged_inputs: true
generate: inputs

cases:
  - name: One row and its padding
    input: {logits: [[0.0, 0.0], [5.0, 1.0]], labels: [1, -1]}
    expected: !tuple [0.6931471806, [[0.5, -0.5], [0, 0]]]
    explanation: Only the first row counts. Each class has probability 0.5, so the loss is log(2), and raising the right logit lowers it.
  - name: Nothing ignored
    input: {logits: [[1.0, 2.0, 0.5], [0.0, -1.0, 3.0]], labels: [1, 0]}
  - name: Repeated labels
    input: {logits: [[1.0, 2.0], [0.5, -1.0], [0.0, 3.0], [2.0, 2.5]], labels: [1, 1, -1, 1]}
  - name: Padding out of range
    input: {logits: [[1.0, 2.0, 0.5], [0.0, -1.0, 3.0]], labels: [-100, 2], ignore_index: -100}
  - name: A real class is ignored
    input: {logits: [[1.0, 2.0, 0.5], [0.0, -1.0, 3.0], [2.0, 1.0, 1.0]], labels: [0, 2, 1], ignore_index: 0}
  - name: Everything ignored
    input: {logits: [[1.0, 2.0, 0.5], [0.0, -1.0, 3.0]], labels: [-1, -1]}
    expected: !tuple [0, [[0, 0, 0], [0, 0, 0]]]
    hint: When no row counts there is nothing to average; the loss and the gradient are zero.
  - name: Rows far apart
    input: {logits: [[1000.0, 1001.0], [-1001.0, -1000.0]], labels: [0, 1]}
  - name: Confident and wrong
    input: {logits: [[2000.0, 0.0, -1.0]], labels: [1]}
    expected: !tuple [2000, [[1, -1, 0]]]
    hint: The right class's probability rounds to 0 here. Find its logarithm from the logits, not from the probability.
  - name: A padded batch
    hidden: true
    input: {logits: [[0.3, -2.0, 1.0], [4.0, 4.0, 1.0], [-0.5, 0.1, 0.2], [7.0, 0.0, 1.0]], labels: [2, 3, 0, 3], ignore_index: 3}

mistakes:
  - name: averaged over the padding too
    hint: You divide by the number of all rows, but ignored rows must not count in the mean.
    replace: {".mean()": ".sum() / len(labels)", "/ len(rows)": "/ len(labels)"}
  - name: ignored only negative labels
    hint: You treat negative labels as padding, but padding is whatever equals ignore_index.
    replace: {labels != ignore_index: labels >= 0}
