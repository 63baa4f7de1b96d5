format: 1
title: Rotary Position Embedding
difficulty: medium
topic: Transformers and decoding
minutes: 15-25
statement: |
  `x` is `(..., n, d)`: `n` tokens of `d` floats, with any number of leading axes or none. `d` is
  even. Token `t`, counting from 0, is at position `offset + t`.

  Take each token's features in **neighbouring** pairs: pair `i` is `(a, b) = (x[2i], x[2i + 1])`,
  for `i` from 0 to `d / 2 - 1`. Rotate it by `angle = position * base ** (-2 * i / d)`, in radians:

  `(a, b)` becomes `(a * cos(angle) - b * sin(angle), a * sin(angle) + b * cos(angle))`

  Return a new array of the same shape, with each pair in its old place. The offset may be in the
  millions, so stay in float64.

  **Why it matters.** Attention by itself cannot tell the order of tokens. Once queries and keys
  are rotated, their dot product depends on how far apart they are, and not on where. Some models
  pair feature `i` with `i + d / 2` instead, and mixing the two layouts ruins a model in silence.
hints:
  - Each pair is a point in a plane, turning like a clock's hand as the position grows. The first pair turns fastest.
  - The angles are `(n, d / 2)`, an outer product of positions and frequencies. They broadcast against `x[..., 0::2]` and `x[..., 1::2]`.
  - Take `angles = outer(offset + arange(n), base ** (-arange(0, d, 2) / d))`. Write `a * cos - b * sin` to the even features of a new array, and `a * sin + b * cos` to the odd ones.
arrays: [x]
forbid: [loops]
compare: {atol: 1e-6, rtol: 1e-6}
unchanged_inputs: true
generate: inputs

cases:
  - name: Two tokens by hand
    input: {x: [[1.0, 2.0, 3.0, 4.0], [1.0, 0.0, 0.0, 1.0]], offset: 0, base: 100.0}
    expected: [[1, 2, 3, 4], [0.5403023, 0.841471, -0.0998334, 0.9950042]]
    explanation: >-
      Position 0 does not turn. At position 1 the angles are 1 and 0.1, so (1, 0) becomes
      (cos 1, sin 1), and (0, 1) becomes (-sin 0.1, cos 0.1).
  - name: One pair
    input: {x: [[1.0, 2.0], [1.0, 2.0], [1.0, 2.0]], offset: 0, base: 10000.0}
  - name: Three pairs
    input: {x: [[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]], offset: 0, base: 10000.0}
  - name: An offset
    input: {x: [[1.0, 2.0, 3.0, 4.0], [-1.0, 0.5, 2.0, 1.0]], offset: 5, base: 100.0}
  - name: Far into a long text
    input: {x: [[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]], offset: 1000003, base: 500000.0}
    hint: You fail only at a large position; compute the angles for just these tokens, in float64.
  - name: A batch
    input:
      x: [[[0.6, 1.0, 0.7, 0.0], [-1.1, 0.6, 0.1, -1.0], [0.2, 0.7, -1.0, -0.5]],
          [[0.0, -0.8, 0.6, -0.4], [-0.9, -0.2, 0.6, -0.7], [-1.1, -0.3, -1.4, -1.1]]]
      offset: 0
      base: 100.0
  - name: A batch of heads
    hidden: true
    input:
      x: [[[[-1.4, -1.5, -0.8, 1.4], [-1.2, -0.4, 0.3, -0.6]],
           [[0.6, 0.5, 0.9, -0.6], [0.8, 0.3, 0.7, 0.6]]],
          [[[-1.3, 1.0, -0.5, -1.1], [-1.1, -0.5, 1.4, 0.9]],
           [[0.2, -1.2, 0.0, 0.7], [-0.9, 1.0, -0.7, -0.2]]]]
      offset: 7
      base: 50.0

mistakes:
  - name: paired the two halves
    hint: You pair feature i with feature i + d/2, but here the pairs are neighbours.
    replace:
      "x[..., 0::2], x[..., 1::2]": "np.split(x, 2, axis=-1)"
      "cos], axis=-1)": "cos], axis=-2)"
  - name: did not interleave the result
    hint: Your rotated pairs come back as two halves; each pair should return to its old place.
    replace: {"cos], axis=-1)": "cos], axis=-2)"}
  - name: rotated the other way
    hint: You rotate clockwise; the sines have the opposite signs.
    replace: {np.sin(angles): -np.sin(angles)}
