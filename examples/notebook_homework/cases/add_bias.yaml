title: A column of ones
file: ridge.py
files: [bikes.py, data/rentals.csv]
points: 10
statement: Put a column of ones in front of `X`, so that the first weight is the bias.
forbid: [loops]
cases:
  - name: One feature
    input: {X: !array [[2], [5]]}
    expected: [[1, 2], [1, 5]]
    explanation: Each row gains a 1.
  - name: One row
    input: {X: !array [[0.5, -1, 3]]}
