function: top_vector
arrays: [S]
forbid:
- "numpy.linalg.svd"
compare:
  decimals: 4
  parts:
    1: {up_to: column_sign}
stub: |
  import numpy as np


  def top_vector(S: np.ndarray) -> tuple[float, np.ndarray]:
      """Return the largest eigenvalue, and its eigenvector as a column, to 4 decimals."""
      pass
withheld: 1
cases:
- name: Distinct
  input:
    S:
    - [2, 1]
    - [1, 3]
  expected:
  - 3.618033988749895
  - - [0.5257311121191335]
    - [0.8506508083520399]
- name: Tied
  input:
    S:
    - [2, 0, 0]
    - [0, 2, 0]
    - [0, 0, 1]
  compare:
    parts:
      1:
        ties:
        - columns: [0]
          span:
          - [1, 0, 0]
          - [0, 1, 0]
  expected:
  - 2.0
  - - [1.0]
    - [0.0]
    - [0.0]
