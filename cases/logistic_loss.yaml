format: 1
title: Logistic Loss and Its Gradient
difficulty: medium
topic: Gradients and optimisers
minutes: 20-30
statement: |
  Logistic regression gives each sample a logit, `z = X @ w + b`, and says that its label is 1 with
  probability `p = 1 / (1 + exp(-z))`. With natural logarithms, its loss is

  `mean(-y * log(p) - (1 - y) * log(1 - p)) + l2 / 2 * sum(w**2)`

  `logistic_loss(w, b, X, y, l2)` returns `(loss, dw, db)`: the loss, and its gradients with
  respect to `w` and `b`. The penalty is not divided by the number of samples, and `b` is not
  penalised.

  At a logit of 40, `p` rounds to exactly 1 and `log(1 - p)` is `-inf`, though the true loss is a
  modest number. Work from `z` instead. Clipping `p` or adding an epsilon gives the wrong loss, and
  logits here reach the thousands.

  **Why it matters.** A confident mistake is what a model has most to learn from, and it is just
  where the textbook formula breaks.

  `X` is `(n, d)`, `w` and `dw` are `(d,)`, and `y` is `(n,)` and holds the integers 0 and 1. `b`,
  `db` and the loss are plain numbers.
hints:
  - Put the formula for `p` inside each logarithm and simplify. Find the gradient for `z` first, then pass it back to `w` and `b`.
  - "`z` and its gradient `dz` are `(n,)`. `X.T @ dz` is `(d,)`, and `db` sums `dz`."
  - A sample's loss is `np.logaddexp(0, z) - y * z`, and `dz = (p - y) / n`. The penalty adds `l2 * w` to `dw`.
arrays: [w, X, y]
compare: {atol: 1e-8, rtol: 1e-6}
forbid: [loops]
unchanged_inputs: true
generate: inputs

cases:
  - name: Undecided
    input: {w: [1.0], b: -2.0, X: [[2.0]], y: [1], l2: 0.5}
    expected: !tuple [0.9431471806, [-0.5], -0.5]
    explanation: z = 0 and p = 0.5, so the loss is log(2) + 0.25. Its slope in z is -0.5, which is db, and dw = -0.5 * 2 + 0.5 * 1.
  - name: Several samples, no penalty
    input: {w: [0.5, -1.0], b: 0.2, X: [[1.0, 2.0], [-1.0, 0.5], [3.0, -2.0]], y: [0, 1, 1], l2: 0.0}
  - name: A penalty and a large bias
    input: {w: [0.5, -1.0], b: 3.0, X: [[1.0, 2.0], [-1.0, 0.5], [3.0, -2.0]], y: [0, 1, 0], l2: 2.0}
  - name: As many features as samples
    input: {w: [0.3, 0.7], b: -0.4, X: [[1.0, 4.0], [-2.0, 0.5]], y: [0, 1], l2: 0.1}
  - name: Confident and wrong
    input: {w: [40.0], b: 0.0, X: [[1.0]], y: [0], l2: 0.0}
    expected: !tuple [40, [1], 1]
    hint: &extreme You fail only on extreme logits. Neither take the log of a rounded p, nor let exp overflow into the answer.
  - name: Huge logits, right
    input: {w: [1000.0], b: 0.0, X: [[1.0], [-2.0]], y: [1, 0], l2: 0.0}
    expected: !tuple [0, [0], 0]
    hint: *extreme
  - name: Huge logits, wrong
    input: {w: [1000.0], b: 0.0, X: [[1.0], [-2.0]], y: [0, 1], l2: 0.0}
    expected: !tuple [1500, [1.5], 0]
    hint: *extreme
  - name: One class only
    hidden: true
    input: {w: [0.2, -0.6, 1.1], b: -1.5, X: [[1.0, 0.0, 2.0], [0.5, -3.0, 1.0]], y: [0, 0], l2: 0.3}

mistakes:
  - name: penalised the bias
    hint: Your penalty includes b, but only the weights are penalised.
    replace: {(w @ w): (w @ w + b * b), dz.sum(): dz.sum() + l2 * b}
  - name: divided the penalty by n
    hint: You divide the penalty by the number of samples; here it is added after the mean.
    replace: {l2 / 2: l2 / len(y) / 2, l2 * w: l2 / len(y) * w}
