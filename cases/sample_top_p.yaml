format: 1
title: Nucleus Sampling
difficulty: medium
topic: Transformers and decoding
minutes: 25-35
statement: |
  `nucleus(logits, temperature, p)` returns each token's chance, in the order of `logits`:

  1. Take the probabilities `softmax(logits / temperature)`, without overflow.
  2. Rank the tokens, likeliest first. Among equals, the lower index comes first.
  3. Keep the fewest top tokens whose total is at least `p`. The one that crosses `p` is **kept**.
  4. Give the others 0, and rescale so that the chances sum to 1.

  `temperature >= 0`, and at 0 the first of the largest logits has chance 1. `logits` is a vector
  of floats, of which some but not all may be `-inf`. `0 < p <= 1`, and `p = 1` keeps every token,
  even if rounding leaves the total just short. No other case has a total within rounding of `p`.

  `sample_top_p(logits, temperature, p, n, rng)` returns `n` token indices, each drawn independently
  with those chances. Take all randomness from `rng`, a `numpy.random.Generator`, by any method: the
  draws are judged by their frequencies.

  **Why it matters.** Always taking the best token makes text repeat itself, and sampling from all
  of them lets in a long tail of nonsense. The nucleus cuts the tail to suit each step.
hints:
  - Work in ranked order, but keep the permutation, since the answer is in the original order. Deal with temperature 0 before you divide.
  - '`order = np.argsort(-logits, kind="stable")` ranks with ties to the lower index. It, the running totals and the answer all have one entry for each token.'
  - Keep the first `(np.cumsum(probs[order]) < p).sum() + 1` tokens of `order`, and rescale. Then draw with `rng.choice(len(logits), size=n, p=chances)`.
function: [nucleus, sample_top_p]
arrays: [logits]
run: |
  return nucleus(logits, temperature, p)
compare: {atol: 1e-7, rtol: 1e-6}
limits: {seconds: 5}
unchanged_inputs: true
generate: inputs

cases:
  - name: Four tokens by hand
    input: {logits: [0.0, 0.0, 0.0, 0.0], temperature: 1.0, p: 0.6}
    expected: [0.3333333333, 0.3333333333, 0.3333333333, 0]
    explanation: Each has 0.25. Two total 0.5, which is short of 0.6, so the third is kept too.
  - name: Logits out of order
    input: {logits: [1.0, -1.0, 3.0, 0.0, 2.0], temperature: 1.0, p: 0.9}
  - name: The best token is enough
    input: {logits: [0.0, 4.0, 1.0], temperature: 1.0, p: 0.1}
    expected: [0, 1, 0]
  - name: Temperature changes the nucleus
    input: {logits: [1.0, -1.0, 3.0, 0.0, 2.0], temperature: 3.0, p: 0.8}
  - name: Ties at the edge
    input:
      logits: [0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 2.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0]
      temperature: 1.0
      p: 0.45
  - name: Temperature zero
    input: {logits: [1.0, 3.0, 3.0, 2.0], temperature: 0.0, p: 0.9}
    expected: [0, 1, 0, 0]
    hint: You fail only at temperature 0, where the first of the largest logits has chance 1.
  - name: A low temperature
    input: {logits: [20.0, 20.01, -5.0], temperature: 0.01, p: 0.95}
    hint: You fail only when the scaled logits are large; shift them before `exp`.
  - name: A total just short of one
    input: {logits: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], temperature: 1.0, p: 1.0}
    hint: Ten times 0.1 adds up to just under 1, so no total reaches `p`; every token should stay.
  - name: A masked token
    input: {logits: [1.0, -inf, 0.0], temperature: 2.0, p: 1.0}
  - name: Draws follow the chances
    weight: 3
    run: &draws |
      import numpy as np
      rng = np.random.default_rng(7)
      return {
          "chances": nucleus(logits, temperature, p),
          "first": sample_top_p(logits, temperature, p, n, rng),
          "second": sample_top_p(logits, temperature, p, n, rng),
          "same seed": sample_top_p(logits, temperature, p, n, np.random.default_rng(7)),
      }
    compare: {check: fair_draws}
    input: {logits: [0.5, -1.0, 1.5, 0.0, 1.0], temperature: 0.5, p: 0.95, n: 1000}
  - name: Draws at temperature zero
    run: *draws
    compare: {check: fair_draws}
    input: {logits: [1.0, 3.0, 3.0, 2.0], temperature: 0.0, p: 0.9, n: 20}
  - name: A single draw
    run: |
      import numpy as np
      return sample_top_p(logits, temperature, p, 1, np.random.default_rng(7))
    input: {logits: [0.0, 1.0, 4.0], temperature: 1.0, p: 0.5}
    expected: [2]
  - name: Draws with ties at the edge
    hidden: true
    weight: 3
    run: *draws
    compare: {check: fair_draws}
    input: {logits: [0.0, -inf, 0.0, 4.0, 0.0, 0.0], temperature: 2.5, p: 0.7, n: 1000}

mistakes:
  - name: dropped the token that crosses p
    hint: You keep only the tokens whose total stays within p, but the one that crosses p belongs too.
    replace: {">= p": "> p + 1e-12", "reached[:-1]": "reached[1:]"}
