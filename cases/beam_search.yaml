format: 1
title: Beam Search
difficulty: medium
topic: Transformers and decoding
minutes: 25-35
statement: |
  `next_logprobs(tokens)` takes a list of the tokens so far, and returns an array with the log
  probability of each next token. A sequence's score is the sum of these, with no length penalty. It
  is finished once it ends in the token `eos`.

  The beam starts as just the empty sequence, with score 0. Do this `max_len` times:

  1. Make the candidates: each unfinished sequence of the beam extended by every token, and each
     finished one **as it is**. Finished sequences compete for places like any other.
  2. The best `width` candidates, or all if there are fewer, are the new beam. Among equal scores,
     the list of tokens that is smaller by Python's `<` is the better.

  Return `(tokens, score)` for the best of the last beam, finished or not. `tokens` includes the
  `eos`, if there is one. `width` and `max_len` are at least 1.

  Log probabilities are at most 0, and some but not all may be `-inf`. Use them as they come: the
  cases have round numbers, which are not normalized. Sequences may have over a hundred tokens.

  **Why it matters.** The likeliest next token need not start the likeliest sentence. Trying every
  sentence is impossible, and a beam is the usual compromise in translation and speech.
hints:
  - Rank the candidates from the whole beam together, by total score. One sequence may supply every survivor.
  - Keep the beam as a list of at most `width` pairs `(tokens, score)`. Build a new list of tokens for each candidate.
  - A candidate is `(tokens + [t], score + logprobs[t])`. Sort them by the key `(-score, tokens)`, and keep the first `width`.
run: |
  import numpy as np
  def next_logprobs(tokens):
      return np.array(table.get(tuple(tokens), otherwise), dtype=float)
  return beam_search(next_logprobs, width, max_len, eos)
compare:
  atol: 1e-6
  parts: {0: {atol: 0}}
limits: {seconds: 5}
generate: inputs

cases:
  - name: The second best start wins
    input: &detour
      table: {[]: [-1, -2, -9], [1]: [-5, -5, -0.5]}
      otherwise: [-3, -4, -5]
      width: 2
      max_len: 2
      eos: 2
    expected: !tuple [[1, 2], -2.5]
    explanation: >-
      The beam keeps [0] at -1 and [1] at -2. The best that follows [0] is [0, 0] at -4, but
      [1, 2] scores -2.5.
  - name: A width of one is greedy
    input: {<<: *detour, width: 1}
    expected: !tuple [[0, 0], -4]
  - name: A finished sequence stays as it is
    input: {<<: *detour, max_len: 4}
    expected: !tuple [[1, 2], -2.5]
  - name: The first to finish is not the best
    input:
      table: {[]: [-2, -0.5], [1]: [-0.25, -3]}
      otherwise: [-1, -1]
      width: 2
      max_len: 3
      eos: 0
    expected: !tuple [[1, 0], -0.75]
  - name: An unfinished sequence is the best
    input: {table: {}, otherwise: [-0.5, -3], width: 2, max_len: 3, eos: 1}
    expected: !tuple [[0, 0, 0], -1.5]
  - name: A finished sequence takes a place
    input:
      table: {[]: [-1, -3, -2], [1]: [-0.25, -9, -9], [0]: [-0.25, -1.5, -9], [0, 1]: [-9, -9, 0]}
      otherwise: [-4, -5, -6]
      width: 2
      max_len: 3
      eos: 2
    expected: !tuple [[2], -2]
  - name: A finished sequence is pushed out
    input:
      table: {[]: [-1, -9, -2], [0]: [-0.25, -0.5, -9]}
      otherwise: [-4, -5, -6]
      width: 2
      max_len: 3
      eos: 2
    expected: !tuple [[0, 0, 0], -5.25]
    hint: A finished sequence that has lost its place in the beam is gone, and cannot win later.
  - name: A tie
    input:
      table: {[]: [-2, -1, -9], [0]: [-9, -1, -9], [1]: [-2, -9, -9]}
      otherwise: [-1, -1, -1]
      width: 2
      max_len: 2
      eos: 2
    expected: !tuple [[0, 1], -3]
    hint: You fail only when scores are equal; the smaller list of tokens should win.
  - name: A tie for the last place
    input:
      table: {[]: [-2, -2, -1, -9], [0]: [-0.5, -9, -9, -9], [1]: [-0.25, -9, -9, -9]}
      otherwise: [-4, -5, -6, -7]
      width: 2
      max_len: 2
      eos: 3
    expected: !tuple [[0, 0], -2.5]
    hint: You fail only when scores are equal; the smaller list of tokens should win.
  - name: A beam wider than the vocabulary
    input: {<<: *detour, width: 10, max_len: 3}
  - name: A long sequence
    input: {table: {}, otherwise: [-9, -8, -inf], width: 2, max_len: 120, eos: 2}
    hint: You fail only on a long sequence, whose probability underflows to 0; add the logs.
  - name: The whole prefix matters
    hidden: true
    input:
      table:
        []: [-1.5, -7, -1, -1.25]
        [0]: [-3, -6, -0.5, -2]
        [2]: [-0.25, -8, -0.5, -4]
        [0, 2]: [-3, -2, -4, -0.125]
        [0, 2, 3]: [-2, -0.25, -3, -4]
      otherwise: [-2.5, -3.5, -2.25, -inf]
      width: 3
      max_len: 5
      eos: 1

mistakes:
  - name: extended finished sequences
    hint: You go on extending a sequence after its eos; it should stay as it is.
    replace: {"if eos in tokens": "if False"}
  - name: searched greedily
    hint: You follow only the best token at each step, so the width has no effect.
    replace: {"[:width]": "[:1]"}
