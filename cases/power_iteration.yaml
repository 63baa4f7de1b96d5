format: 1
title: Power Iteration
difficulty: medium
topic: Linear algebra for data
minutes: 20-25
statement: |
  You cannot see the symmetric matrix `A`, but `matvec(v)` returns `A @ v` for a `v` of shape
  `(n,)`. Return `(value, vector)`: the eigenvalue of largest magnitude, which **may be negative**,
  and a unit eigenvector for it, of shape `(n,)` and either sign.

  Multiply `start` by `A` again and again, rescaling as you go, and that eigenvector outgrows all
  the others. For a unit vector `v`, the best guess at the eigenvalue is `v @ A @ v`.

  The value must be right to a relative `1e-6`, and the vector to `1e-5`. Products are costly, so
  stop once you have that: `norm(A @ v - value * v) <= 1e-8 * abs(value)` is a safe test. You may
  call `matvec` 500 times, but **only 100** if no other eigenvalue has over half the magnitude.

  **Why it matters.** It needs only products, so it works on matrices too large to write down: the
  web's links in PageRank, or a network's Hessian.

  Every other eigenvalue has at most 0.9 of the largest magnitude, which is from `1e-12` to `1e32`.
  `start` need not have length 1 and may hold integers. Its part along the answer is at least a
  thousandth of its length.
hints:
  - >-
    Repeat two steps, multiply and normalize. One product serves the estimate, the test and the
    step.
  - >-
    With `w = matvec(v)`, both are `(n,)`, and `v @ w` is a number with the right sign. `norm(w)`
    has none.
  - Set `value = v @ w`, stop if `norm(w - value * v)` is small, and else go on from `w / norm(w)`.
arrays: [A, start]
forbid:
  - numpy.linalg.eig
  - numpy.linalg.eigh
  - numpy.linalg.eigvals
  - numpy.linalg.eigvalsh
  - numpy.linalg.svd
run: |
  calls = []
  def matvec(v):
      calls.append(v)
      return A @ v
  value, vector = power_iteration(matvec, start)
  return {"value": value, "vector": vector, "calls": len(calls)}
compare: {check: dominant_pair}
generate: inputs

cases:
  - name: Two by two
    input: {A: [[2, 1], [1, 2]], start: [1, 0]}
    expected: {value: 3, vector: [0.70710678, 0.70710678], calls: 18}
    explanation: >-
      The products (2, 1), (5, 4), (14, 13) turn towards (1, 1), which A triples. The other
      eigenvalue is 1, so any number of calls up to 100 is right.
    compare: {check: found_quickly}
  - name: A negative eigenvalue
    input: {A: [[-4, 2], [2, -1.5]], start: [1.0, 1.0]}
    compare: {check: found_quickly}
    hint: >-
      A negative eigenvalue flips the vector at every step, and your stopping test must allow that.
  - name: The start is the answer
    input: {A: [[5, 0], [0, 1]], start: [3, 0]}
    compare: {check: found_quickly}
  - name: A narrow gap
    input: {A: [[10, 0, 0], [0, 8.5, 0], [0, 0, -8.5]], start: [1.0, 2.0, 2.0]}
    hint: With a narrow gap the vector settles slowly, and long after the eigenvalue seems to.
  - name: A huge matrix
    input: {A: [[9e30, 1e30], [1e30, 7e30]], start: [0.0, 1.0]}
    hint: Rescale the vector at every step, and make the stopping test relative to the eigenvalue.
  - name: A tiny matrix
    input: {A: [[9e-12, 1e-12], [1e-12, 7e-12]], start: [0.0, 1.0]}
    hint: Rescale the vector at every step, and make the stopping test relative to the eigenvalue.
  - name: Ones are the wrong start
    input: {A: [[2, -1], [-1, 2]], start: [2.0, 1.0]}
    hint: Begin from `start`. A vector of your own may have no part along the answer.
  - name: Mixed signs
    hidden: true
    input: {A: [[1, 2, 0, -3], [2, -6, 1, 0], [0, 1, 4, 1], [-3, 0, 1, -2]], start: [1, 1, 1, 1]}

mistakes:
  - name: lost the eigenvalue's sign
    hint: Your eigenvalue is never negative. The length of `A @ v` gives only its magnitude.
    replace: {float(value): float(abs(value))}
    compare:
      parts: {value: {rtol: 1e-6}, vector: {atol: 1e-5, up_to: sign}, calls: ignore}
