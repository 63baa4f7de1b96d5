format: 1
title: Unit vector
difficulty: easy
topic: Linear algebra
minutes: 5
statement: |
  Divide `v` by its Euclidean length. Raise `ValueError` if that is zero.
points: 40
bonus: {points: 4, without: [numpy]}
forbid: [math.hypot]
unchanged_inputs: true
limits: {seconds: 1, memory_mb: 256}
draw: bars
compare: {atol: 1e-7, rtol: 1e-7}
generate: inputs
cases:
  - name: Three, four, five
    input: {v: [3, 4]}
    expected: [0.6, 0.8]
    explanation: The length is 5.
  - name: One axis
    input: {v: [0, -2]}
    weight: 2
  - name: Zero vector
    input: {v: [0, 0]}
    raises: ValueError
    hint: You fail only on the zero vector.
  - name: Tiny entries
    input: {v: [3e-9, 4e-9]}
    hidden: true
mistakes:
  - name: divided by the sum
    hint: You divide by the sum of the magnitudes, which is not the Euclidean length.
    replace: {np.linalg.norm(v): np.abs(v).sum()}
