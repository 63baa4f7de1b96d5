format: 1
title: A Two-Layer Network
difficulty: medium
topic: Neural networks
minutes: 25-35
statement: |
  Write the class `MLP`. It is built from given weights, and keeps their current values in the
  attributes `W1`, `b1`, `W2` and `b2`.

  - `predict(X)` returns `tanh(X @ W1 + b1) @ W2 + b2`. The output has no activation.
  - `step(X, Y, lr)` takes one step of gradient descent: each of the four becomes
    `itself - lr * gradient`. It returns the loss from **before** the step.

  The loss is `mean((prediction - Y)**2)` over all `n * outputs` entries, with no factor of a half.
  All four gradients are taken at the weights from before the step, and on this batch alone.

  All arrays hold floats. `X` is `(n, inputs)`, `W1` is `(inputs, hidden)`, `b1` is `(hidden,)`,
  `W2` is `(hidden, outputs)`, `b2` is `(outputs,)` and `Y` is `(n, outputs)`. You may update the
  weights in place.

  **Why it matters.** No linear model can learn XOR, and this one can. Deeper networks only repeat
  its backward pass, where a slip still lets the loss fall and so goes unnoticed.
hints:
  - Go forward and keep the hidden activations. Then find all four gradients, and only then move any weight.
  - Each gradient has the shape of its weight. The one at the output is `(n, outputs)`, and the one at the hidden layer is `(n, hidden)`.
  - With `H = tanh(X @ W1 + b1)`, take `G = 2 * (prediction - Y) / Y.size` and `D = (G @ W2.T) * (1 - H**2)`. Then `dW2 = H.T @ G`, `dW1 = X.T @ D`, and the biases get the column sums of `G` and `D`.
function: MLP
arrays: [W1, b1, W2, b2, X, Y]
run: |
  net = MLP(W1, b1, W2, b2)
  losses = [net.step(X, Y, lr) for _ in range(steps)]
  return {"losses": losses, "W1": net.W1, "b1": net.b1, "W2": net.W2, "b2": net.b2}
compare: {atol: 1e-7, rtol: 1e-6}
generate: inputs

cases:
  - name: One step by hand
    input: {W1: [[0.0]], b1: [0.0], W2: [[2.0]], b2: [0.0], X: [[3.0]], Y: [[1.0]], lr: 0.1, steps: 1}
    expected: {losses: [1], W1: [[1.2]], b1: [0.4], W2: [[2]], b2: [0.2]}
    explanation: >-
      The hidden unit and the output are 0, so the loss is 1 and the output's gradient is -2. That
      is -4 at the hidden unit, where tanh has slope 1, and -12 at W1. W2 gets 0 x -2.
  - name: Predictions before and after a step
    run: |
      net = MLP(W1, b1, W2, b2)
      before = net.predict(X[:1]).copy()
      net.step(X, Y, lr)
      return {"before": before, "after": net.predict(X)}
    input: &network
      W1: [[0.8, 0.4, -0.8], [0.7, -0.7, -0.2]]
      b1: [-0.7, 1.0, -0.2]
      W2: [[-0.4, -0.2], [-0.5, -1.2], [0.9, 1.0]]
      b2: [0.7, 1.5]
      X: [[-0.9, -1.3], [0.1, -0.4], [0.5, 1.5], [0.1, 1.5]]
      Y: [[0.8, 1.4], [0.4, -1.1], [-0.7, 0.9], [0.2, -1.1]]
      lr: 0.1
  - name: A large step
    input: {W1: [[0.5]], b1: [0.2], W2: [[1.0]], b2: [0.1], X: [[1.0]], Y: [[-1.0]], lr: 1.0, steps: 1}
  - name: Two outputs
    input: {<<: *network, steps: 1}
  - name: Three steps
    input: {<<: *network, steps: 3}
  - name: Batches of different sizes
    run: |
      net = MLP(W1, b1, W2, b2)
      losses = [net.step(X[:3], Y[:3], lr), net.step(X[3:], Y[3:], lr / 2)]
      return {"losses": losses, "prediction": net.predict(X)}
    input: *network
  - name: Two networks
    run: |
      first = MLP(W1.copy(), b1.copy(), W2.copy(), b2.copy())
      second = MLP(-W1, b1.copy(), W2.copy(), -b2)
      return [net.step(X, Y, lr) for net in (first, second, first, second)]
    input: *network
  - name: Learning XOR
    run: |
      net = MLP(W1, b1, W2, b2)
      for _ in range(steps):
          net.step(X, Y, lr)
      return net.predict(X)
    input:
      W1: [[1.0, -1.2, 0.4], [-0.9, 1.1, 0.6]]
      b1: [-0.4, -0.5, 0.1]
      W2: [[0.5], [0.3], [-0.2]]
      b2: [0.0]
      X: [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]
      Y: [[0.0], [1.0], [1.0], [0.0]]
      lr: 0.2
      steps: 150
  - name: Square weights
    hidden: true
    input:
      W1: [[0.3, -1.3, -1.2], [0.3, 0.3, 1.2], [1.4, 0.0, 0.4]]
      b1: [-0.8, 1.1, 0.3]
      W2: [[-1.0, -1.2, 0.8], [-0.9, 1.0, -0.4], [-0.7, -1.3, -0.1]]
      b2: [-0.5, -1.1, 0.7]
      X: [[1.4, -0.2, -0.3], [-0.3, -1.1, -1.3], [-0.7, 1.4, 0.8]]
      Y: [[-0.5, 0.6, 0.0], [-0.9, 0.1, -0.1], [-1.1, 0.6, 0.0]]
      lr: 0.2
      steps: 4

mistakes:
  - name: updated W2 before going back through it
    hint: The first layer's gradient goes through a W2 that has already moved; find every gradient first.
    replace: {"d_output @ self.W2.T": "d_output @ (self.W2 - lr * hidden.T @ d_output).T"}
  - name: averaged the gradient over rows only
    hint: Your gradient divides by the number of rows, but the loss is a mean over every output too.
    replace: {error.size: len(error)}
