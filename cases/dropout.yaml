format: 1
title: Dropout
difficulty: medium
topic: Neural networks
minutes: 15-25
statement: |
  In training, `dropout` sets each entry of the float array `x` to 0 with probability `p`,
  independently of the others and afresh on every call. It divides the survivors by `1 - p`, so
  that each entry keeps its expected value. `p` may be anything from 0 to 1, and at 1 the output is
  all zeros. In evaluation, the output equals `x`, whatever `p` is.

  It returns `(out, cache)`. The cache is anything you like, and is handed back to
  `dropout_backward(dout, cache)`. That returns the gradient for `x`, given the gradient `dout` for
  that call's `out`. Both have the shape of `x`, and other calls may come in between.

  Draw only from `rng`, a NumPy `Generator`, in any way that you like. You are judged on the
  values and on how often entries are dropped, never on one particular mask.

  **Why it matters.** A unit that may vanish at any moment cannot be relied on alone, which curbs
  overfitting. Rescaling in training leaves nothing to do at prediction time.
hints:
  - Once the mask is drawn, the layer only multiplies each entry by a constant. The backward pass needs those same constants.
  - The mask has the full shape of `x`. Keep it in the cache, since a 0 in `out` may also be a 0 in `x` that survived.
  - With `factors = (rng.random(x.shape) >= p) / (1 - p)`, `out = x * factors` and `dx = dout * factors`. Treat evaluation and `p == 1` separately.
function: [dropout, dropout_backward]
run: |
  import numpy as np
  rng = np.random.default_rng(0)
  passes = [dropout(x, p, training, rng) for _ in range(calls)]
  return {"out": np.array([out for out, _ in passes]),
          "dx": np.array([dropout_backward(dout, cache) for _, cache in passes])}
arrays: [x, dout]
compare: {check: is_dropout}
forbid: [loops]
unchanged_inputs: true
generate: inputs

cases:
  - name: One call
    input: {x: [3.0, 6.0, 9.0], dout: [1.5, 1.5, -3.0], p: 0.25, training: true, calls: 1}
    expected: {out: [[4, 8, 0]], dx: [[2, 2, 0]]}
    explanation: Here the last entry was dropped, and the others were divided by 0.75, both ways. Any other mask is right too.
  - name: Evaluation
    input: &matrix {x: [[1.0, -2.0], [0.5, 4.0]], dout: [[3.0, 1.0], [-1.0, 2.0]], p: 0.4, training: false, calls: 3}
  - name: Evaluation with p = 1
    input: {<<: *matrix, p: 1.0}
  - name: Nothing is dropped
    input: {<<: *matrix, p: 0.0, training: true}
  - name: Everything is dropped
    input: {<<: *matrix, p: 1.0, training: true}
  - name: How often, and how independently
    input: {<<: *matrix, p: 0.3, training: true, calls: 400}
  - name: Zeros in x
    input: {x: [0.0, 2.0], dout: [1.0, -3.0], p: 0.2, training: true, calls: 50}
  - name: The seed decides the mask
    input: {size: 100, p: 0.4}
    run: |
      import numpy as np
      x = np.ones(size)
      return [dropout(x, p, True, np.random.default_rng(seed))[0] for seed in (1, 1, 2)]
    compare: {check: follows_the_seed}
  - name: Heavy dropout
    hidden: true
    input: {x: [[[1.5, -2.0]], [[0.25, 7.0]]], dout: [[[2.0, 1.0]], [[-4.0, 0.5]]], p: 0.8, training: true, calls: 60}
