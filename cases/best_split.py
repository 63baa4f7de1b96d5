import math
from collections import Counter

TOLERANCE = 1e-6


def inputs(rng):
    sizes = [
        (3, 1, 2),
        (4, 1, 2),
        (4, 2, 2),
        (5, 2, 3),
        (6, 3, 2),
        (8, 2, 3),
        (9, 3, 4),
        (12, 3, 3),
    ]
    for n, d, classes in sizes:
        labels = [0, 1] + [rng.randrange(classes) for _ in range(n - 2)]
        rng.shuffle(labels)
        yield {"X": [[rng.randint(-3, 3) / 2 for _ in range(d)] for _ in range(n)], "y": labels}


def as_good(arguments, expected, actual):
    X, y = arguments["X"], arguments["y"]
    if expected is None:
        return actual is None or "no split gains anything here, so the answer is None"
    if not (isinstance(actual, list | tuple) and len(actual) == 3 and all(map(is_number, actual))):
        return "some split has a gain here, so expected three numbers: (feature, threshold, gain)"
    feature, threshold, claimed = actual
    if feature not in range(len(X[0])):
        return f"the feature must be a column's index, from 0 to {len(X[0]) - 1}"
    goes_left = [row[int(feature)] <= threshold for row in X]
    left = [label for label, is_left in zip(y, goes_left, strict=True) if is_left]
    right = [label for label, is_left in zip(y, goes_left, strict=True) if not is_left]
    gain = gini(y) - (len(left) * gini(left) + len(right) * gini(right)) / len(y)
    if gain < expected[2] - TOLERANCE:
        return f"your split gains {gain:.6g}, but the best gains {expected[2]:.6g}"
    if abs(claimed - expected[2]) > TOLERANCE:
        return f"your split is right, but its gain is {expected[2]:.6g}, not {claimed:.6g}"
    return True


def gini(labels):
    return 1 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())


def is_number(x):
    return isinstance(x, int | float) and math.isfinite(x)
