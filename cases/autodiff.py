# None of these can divide by zero, or come near the kink of relu.
FORMULAS = [
    "{x} + {y}",
    "{x} - {y}",
    "{x} * {y}",
    "2 * {x} - {y} / 4",
    "1 - {x} * {y}",
    "{x} / (1 + {y} ** 2)",
    "3 / ({x} * {x} + 2) + {y}",
    "(-({x} ** 2)).exp() * {y}",
    "a.relu() * {x} + {y}",
]
LEAVES = [-1.5, -1.2, -0.7, -0.3, 0.4, 0.8, 1.1, 1.4]


def inputs(rng):
    for length in [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]:
        names, lines = ["a", "b"], []
        for name in [*"cdef"[: length - 1], "out"]:
            x, y = rng.sample([names[-1], rng.choice(names)], 2)
            lines.append(f"{name} = {rng.choice(FORMULAS).format(x=x, y=y)}")
            names.append(name)
        leaves = {"a": rng.choice(LEAVES), "b": rng.choice(LEAVES)}
        yield {"leaves": leaves, "program": "; ".join(lines)}
