title: Validation error
file: ridge.py
needs: [add_bias, fit]
files: [bikes.py, data/rentals.csv]
points: 30
statement: Fit on the first `n_train` rows, and return the mean squared error on the others.
cases:
  - name: One row held out
    input: {X: !array [[0], [1], [2]], y: !array [1, 3, 8], penalty: 0, n_train: 2}
    expected: 9
    explanation: The line through the first two points predicts 5, which is off by 3.
  - name: The rentals
    input: {penalty: 3, n_train: 12}
    run: |
      from bikes import load_rentals
      weather, rentals = load_rentals()
      return validation_error(weather, rentals, penalty, n_train)
