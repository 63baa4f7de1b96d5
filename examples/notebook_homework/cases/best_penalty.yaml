title: Choosing the penalty
file: ridge.py
needs: [validation_error]
files: [bikes.py, data/rentals.csv]
points: 20
statement: |
  Train on the first 8 days of the rentals. Set `best_penalty` to the one of `PENALTIES` that has
  the least validation error.
cases:
  # The report would show the answer to a visible case, so that one checks only its form.
  - name: It is a single number
    run: |
      import numpy as np
      return np.shape(float(best_penalty))
    weight: 0
  - name: It is the best
    hidden: true
