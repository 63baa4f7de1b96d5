format: 1
title: One EM Step of a Gaussian Mixture
difficulty: hard
topic: Classical models, and judging them
minutes: 30-40
statement: |
  A mixture has `k` Gaussians. Component `j` has the weight `weights[j]`, and its density is the
  product over the features of `exp(-(x - mean)**2 / (2 * var)) / sqrt(2 * pi * var)`, from row `j`
  of `means` and `variances`. Improve it by one step of expectation-maximization on the `n` rows
  of `X`:

  1. **E step.** The responsibility `r[i, j]` is component `j`'s weight times its density at point
     `i`, scaled so that each point's responsibilities sum to 1.
  2. **M step.** With `N[j] = sum(r[:, j])`, the new weight is `N[j] / n`. The new mean is the mean
     of the points, weighted by `r[:, j]`. The new variances are the means, weighted likewise, of
     the squared differences from the **new** mean. Both divide by `N[j]`. Add no floor or epsilon.

  Return the new `(weights, means, variances)`, with shapes `(k,)`, `(k, d)` and `(k, d)`.

  A point may be so far from every component that all its densities underflow to 0, and the data
  may lie near `1e8`. Weights, variances and each `N[j]` are above 0. Arrays may hold integers.

  **Why it matters.** It is k-means with soft assignments and clusters of different widths, and the
  pattern for fitting any model with hidden variables.
hints:
  - Work with logarithms. The responsibilities are a stable softmax of log weight plus log density.
  - >-
    `X[:, None] - means` is `(n, k, d)`. Sum over the features to get `(n, k)`, and normalize each
    row.
  - >-
    The log density is `-sum((x - mean)**2 / var + log(2 * pi * var)) / 2`. The means are
    `r.T @ X / N[:, None]`.
arrays: [X, weights, means, variances]
unchanged_inputs: true
compare: {atol: 1e-8, rtol: 1e-6}
generate: inputs

cases:
  - name: Two distant clusters
    input:
      X: [[0], [2], [20], [24]]
      weights: [0.3, 0.7]
      means: [[0], [20]]
      variances: [[1], [1]]
    expected: !tuple [[0.5, 0.5], [[1], [22]], [[1], [4]]]
    explanation: >-
      Each point belongs almost wholly to the nearer component. So the first gets 0 and 2, whose
      mean is 1 and variance 1, and the second gets 20 and 24.
  - name: One component
    input: {X: [[1, 0], [2, 6], [6, 3]], weights: [1], means: [[0, 0]], variances: [[1, 2]]}
  - name: Unequal weights
    input:
      X: [[-1.0], [0.5], [2]]
      weights: [0.9, 0.1]
      means: [[0.0], [1]]
      variances: [[1.0], [1]]
  - name: Unequal variances
    input:
      X: [[0, 1], [1, -1], [3, 2], [-2, 0.5]]
      weights: [0.5, 0.5]
      means: [[0, 0], [1, 0.5]]
      variances: [[0.5, 2], [4, 3]]
  - name: A distant outlier
    input:
      X: [[0], [1], [3], [200]]
      weights: [0.5, 0.5]
      means: [[0], [3]]
      variances: [[1], [1]]
    hint: >-
      Every density of the outlier underflows to 0. Shift each point's log densities before `exp`.
  - name: Far from zero
    input:
      X: [[1e8], [100000001.0], [100000003.0], [100000004.0]]
      weights: [0.5, 0.5]
      means: [[1e8], [100000003.0]]
      variances: [[2.0], [2.0]]
    hint: Near `1e8`, raw squares cancel. Subtract the mean, and then square.
  - name: Tight clusters
    input:
      X: [[0.001], [0.002], [0.004], [0.007]]
      weights: [0.5, 0.5]
      means: [[0.001], [0.005]]
      variances: [[4e-6], [4e-6]]
    compare: {atol: 1e-12}
    hint: These variances are tiny, so a floor or an epsilon changes them.
  - name: Three components
    hidden: true
    input:
      X: [[0, 0], [1, 2], [4, 4], [5, 3], [-3, 1], [-2, 2], [90, -80]]
      weights: [0.2, 0.5, 0.3]
      means: [[0, 1], [4, 3], [-2, 1]]
      variances: [[1, 2], [2, 1.5], [0.5, 1]]

mistakes:
  - name: measured the variances around the old means
    hint: Your variances are measured around the old means, but they belong around the new ones.
    replace: {"* new_squares": "* squares"}
  - name: left the weights out of the E step
    hint: Your responsibilities use only the densities, but each is also multiplied by its weight.
    replace: {np.log(weights) -: "-"}
  - name: left out the density's normalizer
    hint: Your densities lack the factor `1 / sqrt(var)`, which favours the wide components.
    replace: {" + np.log(variances)": ""}
