function: top_vector
arrays: [S]
forbid: [numpy.linalg.svd]
compare:
  decimals: 4
  parts: {1: {up_to: column_sign}}
cases:
  - name: Distinct
    input: {S: [[2, 1], [1, 3]]}
  - name: Tied
    input: {S: [[2, 0, 0], [0, 2, 0], [0, 0, 1]]}
    compare:
      parts: {1: {ties: [{columns: [0], span: [[1, 0, 0], [0, 1, 0]]}]}}
  - name: Negative entries
    input: {S: [[4, -1], [-1, 1]]}
    hidden: true
