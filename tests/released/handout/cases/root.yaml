points: 10
stub: |
  def root(x, degree=2):
      """Return any real root of x."""
compare: {check: powers_back}
withheld: 1
cases:
- name: Two
  input: {x: 2}
  expected: 1.4142135623730951
- name: Nine
  input: {x: 9}
  expected: 3.0
- name: Cube
  input: {x: 27, degree: 3}
  expected: 3.0
