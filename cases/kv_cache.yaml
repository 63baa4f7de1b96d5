format: 1
title: A Key-Value Cache
difficulty: medium
topic: Transformers and decoding
minutes: 20-30
statement: |
  In causal attention, a token sees itself and every earlier token. Its output is
  `softmax(query @ keys.T / sqrt(d)) @ values` over those alone. Write the class `KVCache`, which
  does this for a sequence that arrives in pieces.

  - `KVCache()` starts empty. Each cache has its own tokens.
  - `attend(q, k, v)` takes the next `n` tokens, where `n >= 1`. `q` and `k` are `(n, d)` and `v` is
    `(n, dv)`, all of floats. It remembers the keys and values, and returns the `(n, dv)` outputs of
    the **new** tokens.
  - `reset()` forgets every token. The next sequence may have another `d` and `dv`.

  However a sequence is cut up, the outputs equal those of one causal pass over the whole. Scores
  can be in the thousands, so the softmax must be stable. How you store the tokens is up to you; the
  caller never changes an array that it has passed.

  **Why it matters.** A language model generates a token at a time. Earlier keys and values never
  change, so keeping them saves running the whole text again at each step.
hints:
  - Append first, then attend. A new token sees all that was cached before this call, and the new tokens up to itself.
  - With `past` tokens cached before the call, the scores and the mask are `(n, past + n)`, which is not square.
  - Query `i` may see key `j` when `j <= past + i`. That mask is `np.tri(n, past + n, k=past, dtype=bool)`; set the other scores to `-inf`.
function: KVCache
arrays: [Q, K, V]
run: |
  cache = KVCache()
  return [cache.attend(Q[a:b], K[a:b], V[a:b]) for a, b in pieces]
compare: {atol: 1e-6, rtol: 1e-6}
unchanged_inputs: true
generate: inputs

cases:
  - name: Two pieces by hand
    input:
      Q: [[0.0], [0.0], [0.0]]
      K: [[1.0], [2.0], [3.0]]
      V: [[3.0], [5.0], [10.0]]
      pieces: [[0, 1], [1, 3]]
    expected: [[[3]], [[4], [6]]]
    explanation: Every score is 0, so each token gets the mean of the values up to its own.
  - name: All at once
    input:
      <<: &tokens
        Q: [[-0.1, 1.3], [-0.3, 1.2], [-0.3, -1.4], [0.7, -0.6]]
        K: [[-1.2, -1.3], [-0.1, 0.3], [0.7, 1.2], [-0.7, 0.3]]
        V: [[1.0, -1.3, -0.9], [0.7, -0.9, 1.2], [0.8, -1.1, -0.3], [0.4, -1.4, -0.8]]
      pieces: [[0, 4]]
  - name: A token at a time
    input: {<<: *tokens, pieces: [[0, 1], [1, 2], [2, 3], [3, 4]]}
  - name: Several tokens after a prompt
    input: {<<: *tokens, pieces: [[0, 2], [2, 4]]}
  - name: Large scores
    input:
      Q: [[1.0], [-1.0], [1.0], [1.0]]
      K: [[2000.0], [2001.0], [2002.0], [9000.0]]
      V: [[1.0], [3.0], [7.0], [2.0]]
      pieces: [[0, 4]]
    hint: You fail only on large scores; shift each row by the largest score that it may see.
  - name: A reset
    run: |
      cache = KVCache()
      cache.attend(Q, K, V)
      cache.reset()
      return [cache.attend(Q[2:], K[2:], V[2:]), cache.attend(Q[:1], K[:1], V[:1])]
    input: *tokens
    hint: Something outlives `reset`; afterwards the cache should act like a new one.
  - name: Other widths after a reset
    run: |
      cache = KVCache()
      cache.attend(Q[:, :1], K[:, :1], V[:, :2])
      cache.reset()
      return cache.attend(Q, K, V)
    input: *tokens
    hint: Something outlives `reset`; afterwards the cache should act like a new one.
  - name: Two caches
    run: |
      first, second = KVCache(), KVCache()
      first.attend(Q[:2], K[:2], V[:2])
      return [second.attend(Q[3:], K[3:], V[3:]), first.attend(Q[2:], K[2:], V[2:])]
    input: *tokens
    hint: Your caches share their tokens; keep them on `self`, not on the class.
  - name: Uneven pieces
    hidden: true
    input:
      Q: [[-0.9, -0.5, -0.8],
          [-0.5, -1.3, 0.0],
          [-0.5, -0.4, 1.0],
          [-0.1, -1.2, 0.6],
          [1.4, 0.1, 0.6],
          [-0.9, -0.7, -0.7],
          [1.0, 0.6, 1.1]]
      K: [[0.5, 1.0, 0.6],
          [1.2, 0.0, -0.8],
          [-1.1, -1.4, 1.0],
          [-0.4, 1.3, 0.0],
          [-0.8, 0.4, -0.8],
          [0.3, -1.3, -0.1],
          [-0.6, 0.4, -0.4]]
      V: [[0.1, 0.5],
          [-0.9, 0.7],
          [-0.8, 1.4],
          [-1.2, -1.4],
          [-0.4, -0.9],
          [-0.6, -0.8],
          [-1.4, -0.4]]
      pieces: [[0, 3], [3, 4], [4, 7]]

mistakes:
  - name: did not shift the mask
    hint: Your mask treats each piece as the start of the sequence; shift it by the cached length.
    replace: {"positions[-len(q) :, None]": "positions[: len(q), None]"}
  - name: let new tokens see later ones
    hint: Tokens that arrive together see each other's future; a piece needs a causal mask too.
    replace: {"np.where(visible,": "np.where(True,"}
