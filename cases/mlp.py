import numpy as np

# Rows, inputs, hidden units, outputs and steps.
SIZES = [(1, 1, 1, 1, 1), (2, 1, 1, 1, 1), (1, 2, 2, 1, 1), (2, 1, 2, 2, 1), (2, 2, 2, 2, 2)]
SIZES += [(3, 2, 4, 1, 3), (5, 3, 2, 4, 2), (6, 4, 5, 3, 5)]


def inputs(rng):
    def numbers(*shape):
        return np.reshape([rng.randint(-15, 15) / 10 for _ in range(np.prod(shape))], shape)

    for n, d, hidden, outputs, steps in SIZES:
        yield {
            "W1": numbers(d, hidden),
            "b1": numbers(hidden),
            "W2": numbers(hidden, outputs),
            "b2": numbers(outputs),
            "X": numbers(n, d),
            "Y": numbers(n, outputs),
            "lr": rng.choice([0.02, 0.05, 0.1]),
            "steps": steps,
        }
