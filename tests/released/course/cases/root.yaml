points: 10
stub: |
  def root(x, degree=2):
      """Return any real root of x."""
compare: {check: powers_back}
cases:
  - {name: Two, input: {x: 2}}
  - {name: Nine, input: {x: 9}}
  - {name: Cube, input: {x: 27, degree: 3}}
  - {name: Fourth, input: {x: 5, degree: 4}, hidden: true}
