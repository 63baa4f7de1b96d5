format: 1
title: A Gradient by Finite Differences
difficulty: easy
topic: Gradients and optimisers
minutes: 10-15
statement: |
  `f` takes an array of the shape of `x` and returns one number. Estimate its gradient at `x` by
  nudging one entry at a time, up and then down:

  `gradient[i] = (f(x with x[i] + h) - f(x with x[i] - h)) / (2 * h)`

  The error of this central difference shrinks like `h**2`, where a one-sided one shrinks like `h`.

  **Why it matters.** It is too slow to train with, but it needs no calculus, so it is how you test
  every backward pass that you write.

  Use exactly this formula and the given `h`, even a large one; its default is `1e-5`. `x` is an
  array with one or more axes, and may hold integers. Return floats in its shape. Work on a copy:
  `x` must stay exactly as it was.
hints:
  - Each entry gets an experiment of its own, in which all the others keep their original values.
  - The result has the shape of `x`. `np.ndindex(x.shape)` visits every index, whatever the number of axes.
  - With `step` a float array of zeros that holds `h` at one index, that entry is `(f(x + step) - f(x - step)) / (2 * h)`.
run: |
  def f(v):
      return (v**3).sum() + v.sum() ** 2
  return numeric_gradient(f, x, h)
arrays: [x]
compare: {atol: 1e-6, rtol: 1e-6}
unchanged_inputs: true
generate: inputs

cases:
  - name: One entry
    input: {x: [2.0], h: 1.0}
    expected: [17]
    explanation: f(3) = 36 and f(1) = 2, so the estimate is 34 / 2. The true slope is 16, which a smaller h approaches.
  - name: Entries that interact
    input: {x: [1.0, -2.0, 0.5], h: 0.5}
  - name: A small step
    input: {x: [0.3, -1.2], h: 1e-6}
  - name: At zero
    input: {x: [0.0, 0.0], h: 0.1}
    expected: [0.01, 0.01]
  - name: Integers
    input: {x: [1, 2, -4], h: 0.01}
    hint: An integer array cannot hold a small step or a fractional slope; work in floats.
  - name: A matrix
    input: {x: [[1.0, 2.0, 0.5], [-1.0, 0.0, 3.0]], h: 0.01}
  - name: A function that needs the shape
    input: {x: [[1.0, 2.0, 0.5], [-1.0, 0.0, 3.0]], h: 0.01}
    run: |
      return numeric_gradient(lambda v: v[0, 2] * v[1, 0] ** 2, x, h)
  - name: A transposed matrix
    input: {x: [[1.0, 2.0, 0.5], [-1.0, 0.0, 3.0]], h: 0.01}
    run: |
      return numeric_gradient(lambda v: (v**3).sum(), x.T, h)
    hint: Flattening a transposed array makes a copy, so a nudge to the flat array never reaches f.
  - name: The default step
    input: {x: [0.0, 1e-4]}
    run: |
      import numpy as np
      return numeric_gradient(lambda v: np.sin(1e4 * v).sum(), x)
  - name: Three axes
    hidden: true
    input: {x: [[[0.5, 1.5], [-1.0, 2.0]], [[0.1, -0.7], [3.0, 0.0]]], h: 0.25}

mistakes:
  - name: took a one-sided difference
    hint: You step to one side only; a central difference compares a step up with a step down.
    replace: {"f(x - step)) / (2 * h)": "f(x)) / h"}
