format: 1
title: The AdamW Optimiser
difficulty: medium
topic: Gradients and optimisers
minutes: 20-30
statement: |
  Adam gives each entry a step size of its own, from running averages of its gradient, `m`, and of
  its squared gradient, `v`. Both start at zero, so they are corrected upwards at first. AdamW also
  shrinks the parameters directly, apart from those averages.

  Write `AdamW(params, lr=0.001, betas=(0.9, 0.999), eps=1e-8, weight_decay=0.01)`. On call number
  `t = 1, 2, ...` of its `step(grads)`, for each parameter `p` and its gradient `g`, with
  `beta1, beta2 = betas`:

  ```
  m = beta1 * m + (1 - beta1) * g
  v = beta2 * v + (1 - beta2) * g**2
  m_hat = m / (1 - beta1**t)
  v_hat = v / (1 - beta2**t)
  new p = p - lr * (m_hat / (sqrt(v_hat) + eps) + weight_decay * p)
  ```

  `params` and `grads` are lists of float arrays, in matching order and shapes. The model holds the
  very same arrays, so `step` must change each parameter **in place**. It need not return anything.

  **Why it matters.** It trains most large models, and a slip in it raises no error: the model
  just learns worse.
hints:
  - The optimiser remembers three things between steps, which are `m`, `v` and the count `t`.
  - Each parameter has an `m` and a `v` of its own shape. `t` goes up once per call, and not once per parameter.
  - Store `m` and `v` uncorrected, and finish with `p -= lr * (m_hat / (np.sqrt(v_hat) + eps) + weight_decay * p)`.
function: AdamW
run: |
  optimiser, history = AdamW(list(params), **options), []
  for grads in steps:
      optimiser.step(grads)
      history.append([p.copy() for p in params])
  return history
compare: {atol: 1e-9, rtol: 1e-7}
generate: inputs

cases:
  - name: The first step
    input:
      params: [!array [1.0, 2.0]]
      options: {lr: 0.1, eps: 0.0, weight_decay: 0.5}
      steps: [[!array [4.0, -0.5]]]
    expected: [[[0.85, 2]]]
    explanation: At t = 1, m_hat = g and v_hat = g**2, so their term is the sign of g. That gives 1 - 0.1 * (1 + 0.5) and 2 - 0.1 * (-1 + 1).
  - name: Three steps without decay
    input:
      params: [!array [1.0]]
      options: {lr: 0.1, betas: !tuple [0.5, 0.8], weight_decay: 0.0}
      steps: [[!array [2.0]], [!array [-1.0]], [!array [0.5]]]
  - name: Two parameters of one shape
    input:
      params: [!array [1.0, -1.0], !array [1.0, -1.0]]
      options: {lr: 0.1}
      steps: [[!array [2.0, 1.0], !array [-3.0, 0.5]], [!array [0.5, -1.0], !array [1.0, 4.0]]]
  - name: Decay with no gradient
    input:
      params: [!array [8.0]]
      options: {lr: 0.5, weight_decay: 1.0}
      steps: [[!array [0.0]], [!array [0.0]]]
    expected: [[[4]], [[2]]]
  - name: Gradients as small as eps
    input:
      params: [!array [1.0]]
      options: {lr: 0.1, weight_decay: 0.0}
      steps: [[!array [1e-8]], [!array [-3e-8]]]
  - name: The defaults
    input:
      params: [!array [0.5, -0.02]]
      options: {}
      steps: [[!array [1.0, 0.1]], [!array [-2.0, 3.0]], [!array [0.1, -1.0]]]
  - name: Two optimisers at once
    input: {a: !array [1.0, 2.0], b: !array [-1.0, 0.5]}
    run: |
      first, second = AdamW([a], lr=0.1), AdamW([b], lr=0.3)
      for _ in range(3):
          first.step([2 * a])
          second.step([b - 1])
      return a, b
  - name: A weight matrix and a bias
    hidden: true
    input:
      params: [!array [[1.0, -2.0], [0.5, 0.0]], !array [0.3]]
      options: {lr: 0.05, betas: !tuple [0.7, 0.9], eps: 0.01, weight_decay: 0.2}
      steps:
        - [!array [[0.1, 2.0], [-1.0, 0.0]], !array [1.5]]
        - [!array [[0.0, -1.0], [3.0, 0.2]], !array [0.0]]

mistakes:
  - name: mixed the decay into the gradient
    hint: You add the decay to the gradient, which is Adam with L2; AdamW keeps it out of m and v.
    replace:
      " + self.weight_decay * p)": ")"
      "(1 - beta1) * g": (1 - beta1) * (g + self.weight_decay * p)
      "g**2": (g + self.weight_decay * p) ** 2
  - name: put eps inside the root
    hint: Your eps is inside the square root; it is added after the root is taken.
    replace: {np.sqrt(v_hat) + self.eps: np.sqrt(v_hat + self.eps)}
  - name: did not update in place
    hint: The caller's arrays never change. `p = p - ...` makes a new array, and the model still holds the old one.
    replace: {"p -= ": "p = p - "}
