title: A dense layer, forward
file: layers.py
points: 10
statement: Return `relu(x @ W + b)` for a batch `x` of rows, and a cache of your own choosing.
arrays: [x, W, b]
forbid: [loops]
compare:
  parts: {1: ignore}
cases:
  - name: One row
    input: {x: [[1, 2]], W: [[1, -1], [2, -3]], b: [0.5, 1]}
  - name: A batch
    input: {x: [[1, 0], [-2, 1], [0.5, 3]], W: [[2, -1], [1, 4]], b: [-1, 0.5]}
