format: 1
title: Gradient Descent
difficulty: easy
topic: Gradients and optimisers
minutes: 10-15
statement: |
  `grad(x)` returns the gradient of a loss at the vector `x`. It points uphill, so step the other
  way. Start at `x0`, and repeat at most `max_steps` times:

  1. If the Euclidean length of `grad(x)` is `<= tol`, stop, without taking a step.
  2. Otherwise move to `x - lr * grad(x)`.

  Return the whole path, one point per row: `x0`, and then the point after each step. So `k` steps
  give `k + 1` rows, and `k` may be 0.

  **Why it matters.** Nearly every model is trained by a variant of this loop, and its path shows
  at a glance whether the learning rate `lr` crawls, converges or explodes.

  `x0` is a 1-D array and may hold integers, which `grad` accepts too. Leave it unchanged. If the
  path diverges, follow it all the same.
hints:
  - Test the gradient before each step, and save each new point as an array of its own.
  - With `x0` of shape `(d,)`, the path is `(steps taken + 1, d)`. It holds `x0` even if no step is taken.
  - Stop if `np.linalg.norm(g) <= tol`, else `x = x - lr * g`. Writing `x -= ...` changes an array that you have already saved.
run: |
  return gradient_descent(lambda x: curvature * x, x0, lr, tol, max_steps)
arrays: [curvature, x0]
compare: {atol: 1e-9, rtol: 1e-6}
unchanged_inputs: true
generate: inputs

cases:
  - name: Halving
    input: {curvature: [2.0], x0: [8.0], lr: 0.25, tol: 3.0, max_steps: 10}
    expected: [[8], [4], [2], [1]]
    explanation: The gradient is 2x, so each step halves x. At x = 1 the gradient is 2, which is within tol.
  - name: The budget runs out
    input: {curvature: [1.0, 3.0], x0: [4.0, -2.0], lr: 0.1, tol: 1e-6, max_steps: 3}
  - name: No steps allowed
    input: {curvature: [1.0, 3.0], x0: [4.0, -2.0], lr: 0.1, tol: 1e-6, max_steps: 0}
    expected: [[4, -2]]
  - name: Already close enough
    input: {curvature: [1.0, 1.0], x0: [0.01, -0.02], lr: 0.5, tol: 0.1, max_steps: 5}
    expected: [[0.01, -0.02]]
  - name: Exactly on the tolerance
    input: {curvature: [1.0], x0: [4.0], lr: 0.5, tol: 1.0, max_steps: 5}
    expected: [[4], [2], [1]]
    hint: A gradient whose length equals tol also stops the walk.
  - name: Small entries, long gradient
    input: {curvature: [1.0, 1.0, 1.0, 1.0], x0: [0.8, -0.8, 0.8, -0.8], lr: 0.5, tol: 0.5, max_steps: 9}
  - name: An integer start
    input: {curvature: [1.0, 2.0], x0: [3, -1], lr: 0.1, tol: 1e-6, max_steps: 2}
    hint: An integer array cannot hold the points that follow x0; work in floats.
  - name: A learning rate too large
    input: {curvature: [2.0], x0: [1.0], lr: 1.5, tol: 1e-6, max_steps: 4}
    expected: [[1], [-2], [4], [-8], [16]]
  - name: A loss that is not quadratic
    hidden: true
    input: {x0: [2.0, -0.5], lr: 0.1, tol: 0.01, max_steps: 100}
    run: |
      return gradient_descent(lambda x: x**3 + x[::-1] / 2 - 1, x0, lr, tol, max_steps)

mistakes:
  - name: saved one array many times
    hint: Every row is the last point, because you save one array and then keep changing it in place.
    replace: {x = x - lr * gradient: x -= lr * gradient}
  - name: stopped on the size of the step
    hint: You stop when the step is short, but tol applies to the gradient, before lr scales it.
    replace: {norm(gradient): norm(lr * gradient)}
