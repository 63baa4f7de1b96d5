import math

TOLERANCE = 1e-6


def inputs(rng):
    sizes = [(2, 1, 1), (2, 2, 1), (3, 2, 2), (3, 3, 2), (3, 3, 3), (3, 5, 2), (5, 4, 3), (6, 5, 4)]
    for m, n, rank in sizes:
        columns = [[rng.randint(-2, 2) for _ in range(m)] for _ in range(rank)]
        # A dominant diagonal keeps these columns far from dependent.
        for j, column in enumerate(columns):
            column[j] = rng.choice([-1, 1]) * (2 * rank + rng.randint(0, 2))
        for _ in range(n - rank):
            u, v = rng.choices(columns[:rank], k=2)
            columns.append([2 * a - b for a, b in zip(u, v, strict=True)])
        rng.shuffle(columns)
        yield {"A": transposed(columns)}


def same_span(arguments, expected, actual):
    m, rank = len(expected), len(expected[0])
    if not is_matrix(actual) or len(actual) != m:
        return f"expected a matrix of finite numbers with {m} rows, and a vector in each column"
    if len(actual[0]) != rank:
        return f"the rank is {rank}, but the number of your columns is {len(actual[0])}"
    columns = transposed(actual)
    for j, q in enumerate(columns):
        if abs(math.hypot(*q) - 1) > TOLERANCE:
            return f"column {j} has length {math.hypot(*q):.7g}, not 1"
        for i, p in enumerate(columns[:j]):
            if abs(dot(p, q)) > TOLERANCE:
                return f"columns {i} and {j} are not orthogonal: their product is {dot(p, q):.3g}"
        coordinates = [dot(q, p) for p in transposed(expected)]
        if math.dist(q, [dot(row, coordinates) for row in expected]) > TOLERANCE:
            return f"column {j} is not in the span of the columns of A"
    return True


def is_matrix(rows):
    return isinstance(rows, list) and all(
        isinstance(row, list)
        and len(row) == len(rows[0])
        and all(isinstance(x, int | float) and math.isfinite(x) for x in row)
        for row in rows
    )


def transposed(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def dot(u, v):
    return sum(a * b for a, b in zip(u, v, strict=True))
