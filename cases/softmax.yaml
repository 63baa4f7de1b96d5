format: 1
title: A Stable Softmax
difficulty: easy
topic: Arrays that behave
minutes: 10-15
statement: |
  Turn each row of `logits` into probabilities: `p[i] = exp(row[i]) / sum(exp(row))`.

  Written just like that it breaks, since `exp(1000)` overflows and `exp(-1000)` is 0. Adding one
  constant to a whole row does not change its probabilities, so find a constant that keeps every
  `exp` in range.

  **Why it matters.** It is the last step of nearly every classifier, and a NaN here spreads to
  every weight in one step of training.

  A logit may be `-inf`, which masks its class out, but each row has at least one finite logit.
  The caller still needs `logits` afterwards, so leave it unchanged.
hints:
  - Subtracting a constant from a row changes nothing, so subtract one that leaves no entry above 0.
  - Reduce along `axis=1` with `keepdims=True`, so that `(n, 1)` broadcasts against `(n, k)`.
  - For each row, take `e = exp(row - max(row))` and then `e / sum(e)`.
bonus: {points: 10, without: [numpy]}
compare: {atol: 1e-7, rtol: 1e-6}
unchanged_inputs: true
generate: inputs

cases:
  - name: Equal logits
    input: {logits: [[3, 3, 3, 3]]}
    expected: [[0.25, 0.25, 0.25, 0.25]]
    explanation: No class is favoured, so each gets a quarter.
  - name: Two rows
    input: {logits: [[0, 1], [2, 0]]}
    expected: [[0.2689414214, 0.7310585786], [0.880797078, 0.119202922]]
    explanation: Each row sums to 1 on its own.
  - name: Large logits
    input: {logits: [[1000, 1001]]}
    expected: [[0.2689414214, 0.7310585786]]
  - name: Very negative logits
    input: {logits: [[-1001, -1000]]}
    expected: [[0.2689414214, 0.7310585786]]
  - name: Rows far apart
    input: {logits: [[1000, 1001], [0, 1]]}
  - name: A wide row
    input: {logits: [[-2000, 0, 2000]]}
    expected: [[0, 0, 1]]
  - name: A masked class
    input: {logits: [[1, -inf, 1]]}
    expected: [[0.5, 0, 0.5]]
  - name: Three classes
    hidden: true
    input: {logits: [[0.5, -1.5, 2], [710, 709, 700]]}

mistakes:
  - name: did not shift the logits
    hint: The exponentials overflow or vanish, because the logits are not shifted into range first.
    replace: {np.exp(shifted): np.exp(scores)}
  - name: did not shift the logits
    hint: The exponentials overflow or vanish, because the logits are not shifted into range first.
    code: |
      from math import exp
      def softmax(logits):
          return [[exp(x) / sum(map(exp, row)) for x in row] for row in logits]
  - name: shifted every row by one maximum
    hint: One shift for the whole batch makes a low row vanish; each row needs a shift of its own.
    replace: {"max(axis=1, keepdims=True)": max()}
  - name: shifted by the mean or minimum
    hint: Your shift still leaves large exponents in a wide row; after it, none should be above 0.
    replace: {scores.max(: scores.mean(}
  - name: shifted by the mean or minimum
    hint: Your shift still leaves large exponents in a wide row; after it, none should be above 0.
    replace: {scores.max(: scores.min(}
  - name: normalized the columns
    hint: Your columns sum to 1, but it is each row that holds one sample's probabilities.
    replace: {axis=1: axis=0}
  - name: normalized the whole batch
    hint: Your whole matrix sums to 1, but each row has to sum to 1 on its own.
    replace: {"sum(axis=1, keepdims=True)": sum()}
  - name: dropped a dimension before broadcasting
    hint: The row totals are broadcast along the wrong axis; keep the dimension that you sum over.
    replace: {"sum(axis=1, keepdims=True)": sum(axis=1)}
  - name: dropped a dimension before broadcasting
    hint: The row maxima and totals are broadcast along the wrong axis; keep the reduced dimension.
    replace: {", keepdims=True": ""}
  - name: dropped a dimension before broadcasting
    hint: The row maxima are broadcast along the wrong axis; keep the dimension that you reduce.
    replace: {"max(axis=1, keepdims=True)": max(axis=1)}
  - name: normalized the whole batch
    hint: Your whole matrix sums to 1, but each row has to sum to 1 on its own.
    replace: {"axis=1, keepdims=True": ""}
