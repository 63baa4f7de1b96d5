title: Ridge weights
file: ridge.py
needs: [add_bias]
files: [bikes.py, data/rentals.csv]
points: 40
statement: |
  With `A = add_bias(X)`, return the `w` that minimizes
  `sum((A @ w - y)**2) + penalty * sum(w[1:]**2)`.
cases:
  - name: No penalty
    input: {X: !array [[0], [1], [2]], y: !array [1, 3, 5], penalty: 0}
    expected: [1, 2]
    explanation: The points lie on `y = 1 + 2x`.
  - name: A penalty halves the slope
    input: {X: !array [[-1], [0], [1]], y: !array [1, 3, 5], penalty: 2}
    expected: [3, 1]
  - name: More features than rows
    input: {X: !array [[1, 0, 2], [3, 1, -1]], y: !array [4, -2], penalty: 0.5}
    hidden: true
mistakes:
  - name: penalized the bias
    hint: You shrink the bias along with the other weights.
    replace: {"ridge[0, 0] = 0": pass}
