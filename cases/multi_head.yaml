format: 1
title: Multi-Head Attention with Grouped Keys
difficulty: hard
topic: Transformers and decoding
minutes: 30-40
statement: |
  `x` is `(batch, n, width)`. Return its self-attention, of the same shape:

  1. **Project:** `x @ Wq`, `x @ Wk` and `x @ Wv`. There are no biases.
  2. **Split** each into heads of `d` columns: head `h` has columns `h * d` up to `(h + 1) * d`.
     There are `heads` query heads, but only `kv_heads` key and value heads.
  3. **Attend:** each query head gives `softmax(q @ k.T / sqrt(d)) @ v`, with no mask. Neighbours
     share: query head `h` uses key and value head `h // (heads // kv_heads)`.
  4. **Merge** the heads' outputs side by side, in order, and multiply by `Wo`.

  All arrays hold floats. `Wq` is `(width, heads * d)`, `Wk` and `Wv` are `(width, kv_heads * d)`,
  and `Wo` is `(heads * d, width)`. `kv_heads` divides `heads`, but `heads * d` need not equal
  `width`. Scores can be in the thousands, so the softmax must be stable.

  **Why it matters.** Each head can look for something different. Sharing keys and values among
  heads shrinks what a language model must keep in memory while it generates.
hints:
  - Make the heads a batch axis, so that one matrix product serves them all. A reshape alone cannot move an axis past another.
  - Go from `(batch, n, heads * d)` to `(batch, n, heads, d)` to `(batch, heads, n, d)`, and back by the same steps. The scores are `(batch, heads, n, n)`.
  - Split by `(x @ Wq).reshape(batch, n, heads, d).swapaxes(1, 2)` with `d = Wq.shape[1] // heads`. Bring keys and values up to `heads` by `np.repeat(K, heads // kv_heads, axis=1)`.
arrays: [x, Wq, Wk, Wv, Wo]
forbid: [loops]
compare: {atol: 1e-6, rtol: 1e-6}
unchanged_inputs: true
generate: inputs

cases:
  - name: Two heads by hand
    input:
      x: [[[1.0, 0.0], [0.0, 1.0]]]
      Wq: [[0.0, 50.0], [0.0, -50.0]]
      Wk: [[1.0], [0.0]]
      Wv: [[2.0], [6.0]]
      Wo: [[1.0, 0.0], [0.0, 1.0]]
      heads: 2
      kv_heads: 1
    expected: [[[4, 2], [4, 6]]]
    explanation: >-
      Both heads have keys 1 and 0, and values 2 and 6. Head 0's queries are 0, so it averages.
      Head 1's are 50 and -50, so the first token takes the 2 and the second takes the 6.
  - name: One head
    input:
      x: [[[-0.1, -1.0], [-0.3, 1.0], [-0.1, -0.5]]]
      Wq: [[-1.1, -0.6], [-1.1, 0.3]]
      Wk: [[-0.8, 0.1], [-1.1, -1.3]]
      Wv: [[-1.1, -1.3], [0.5, 0.6]]
      Wo: [[1.1, 0.1], [1.0, 1.4]]
      heads: 1
      kv_heads: 1
  - name: Two heads with their own keys
    input:
      x: [[[1.0, -0.8, -0.9, 0.6], [0.3, 0.5, 1.1, 0.7], [0.3, 0.2, -0.6, -0.6]]]
      Wq: [[-1.1, -1.2, 0.9, 0.6],
           [-0.1, 0.4, 0.6, -0.5],
           [-0.3, -1.4, 1.1, 0.1],
           [-1.1, 0.6, -1.4, -1.5]]
      Wk: [[-1.4, 0.8, 1.0, 1.2],
           [1.3, -0.4, 0.0, 0.6],
           [-0.7, 0.8, 0.0, -0.1],
           [-1.0, 1.2, 1.3, 1.0]]
      Wv: [[1.1, -0.5, 1.0, 0.3],
           [-0.6, -0.8, 0.1, -0.5],
           [1.2, -0.6, -1.1, -1.4],
           [-1.3, -0.3, -1.3, 1.1]]
      Wo: [[-1.1, 0.0, 0.8, 0.3],
           [0.1, 0.4, 0.8, 1.4],
           [-1.4, 0.3, 0.1, 0.2],
           [-0.7, -0.3, -0.9, 1.4]]
      heads: 2
      kv_heads: 2
  - name: Two groups of two heads
    input:
      x: [[[0.6, 0.1, -0.7, -1.1], [0.1, 0.3, 0.9, -1.3]]]
      Wq: [[-0.3, 1.2, -1.1, -0.7],
           [-1.3, 1.1, -1.4, 0.4],
           [0.8, 0.5, 0.6, -0.4],
           [0.9, 1.4, 1.3, -1.2]]
      Wk: [[1.4, 0.8], [0.6, 0.3], [0.8, -0.2], [-1.3, 0.3]]
      Wv: [[1.4, -1.3], [1.0, 0.2], [0.3, -0.2], [0.2, 1.1]]
      Wo: [[-0.1, 1.3, 0.2, -1.5],
           [-0.5, -0.4, -1.0, -1.2],
           [1.2, 0.6, -1.2, 0.4],
           [0.8, 1.5, 0.4, 0.1]]
      heads: 4
      kv_heads: 2
  - name: Heads wider than the model
    input:
      x: [[[0.9, 1.0], [1.1, 0.6]], [[-0.8, -1.4], [-1.2, -0.8]]]
      Wq: [[0.3, -0.5, -0.7, -0.8, 0.5, 1.3], [-1.0, 1.1, -0.3, 1.1, -1.4, 0.2]]
      Wk: [[1.4, 0.1, 0.5], [0.6, -0.1, -0.9]]
      Wv: [[0.7, -1.4, -0.2], [-0.3, -0.5, -1.3]]
      Wo: [[1.2, 0.0], [0.1, -0.5], [0.9, -0.6], [-0.8, 0.5], [-0.1, 1.3], [0.5, 0.2]]
      heads: 2
      kv_heads: 1
  - name: Large scores
    input:
      x: [[[40.0, 1.0], [41.0, -1.0], [-30.0, 2.0]]]
      Wq: [[1.0, -1.0], [0.0, 0.0]]
      Wk: [[1.0, 1.0], [0.0, 0.0]]
      Wv: [[0.0, 0.0], [1.0, 2.0]]
      Wo: [[1.0, 2.0], [3.0, 5.0]]
      heads: 2
      kv_heads: 2
    hint: You fail only on large scores; shift each row of scores by its own maximum.
  - name: Two groups of three heads
    hidden: true
    input:
      x: [[[-1.4, 0.7, 1.4], [-0.7, -0.6, 0.2], [0.3, -1.2, -0.1]],
          [[1.3, 0.6, -1.0], [-0.5, -0.2, 0.9], [0.5, -0.2, 0.7]]]
      Wq: [[0.6, 1.1, -0.3, 1.3, 0.7, -0.8, 1.5, -0.3, 0.6, 0.4, 1.3, -0.6],
           [-1.0, -0.4, -1.0, 1.5, 0.4, 0.9, 0.4, -1.4, 0.7, -1.4, 0.5, -0.1],
           [0.5, 0.5, 0.7, 0.4, 0.4, -1.4, -0.6, 0.4, -1.5, 0.3, -0.6, 0.7]]
      Wk: [[-0.2, 0.0, 0.5, 0.5], [1.1, -0.2, 0.7, -0.7], [-1.5, 0.0, 0.2, 0.4]]
      Wv: [[0.9, 0.5, 0.0, 0.9], [-0.7, -1.3, 0.4, 0.7], [-1.5, -1.5, -1.1, -1.3]]
      Wo: [[0.5, -0.1, -1.4],
           [-1.1, 0.7, 0.9],
           [1.3, 1.5, 0.9],
           [0.5, 1.5, -1.4],
           [1.5, 0.5, 1.0],
           [-1.0, -0.7, 1.5],
           [-0.9, 0.2, -0.3],
           [0.2, 0.3, 0.7],
           [-0.1, -0.2, 1.3],
           [-0.8, -0.7, 1.0],
           [-1.5, -0.7, 1.1],
           [0.5, -1.1, -0.7]]
      heads: 6
      kv_heads: 2

mistakes:
  - name: tiled the shared heads
    hint: Your query heads take the key heads in turn (0, 1, 0, 1), but neighbours share (0, 0, 1, 1).
    replace: {".repeat(group, axis=1)": "[:, np.arange(heads) % kv_heads]"}
  - name: scaled by the width of all heads
    hint: You scale the scores by the width of all heads together, but each dot product spans one head.
    replace: {"np.sqrt(Q.shape[3])": "np.sqrt(Wq.shape[1])"}
  - name: reshaped without a transpose
    hint: Reshaping straight to (batch, heads, n, d) mixes tokens; split the last axis, then move the heads.
    replace:
      "reshape(batch, n, heads, width // heads).swapaxes(1, 2)": "reshape(batch, heads, n, -1)"
      "x.swapaxes(1, 2).reshape": x.reshape
