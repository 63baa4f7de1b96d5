import math


def inputs(rng):
    for n in [2, 2, 2, 3, 3, 4, 5, 6]:
        # One diagonal entry outweighs all else, which keeps its eigenvalue well apart, and its
        # eigenvector close enough to that axis for the start to have a part along it.
        top = rng.randrange(n)
        A = [[0] * n for _ in range(n)]
        for i in range(n):
            for j in range(i + 1):
                A[i][j] = A[j][i] = rng.choice([-2, -1, 1, 2])
        A[top][top] = rng.choice([-1, 1]) * (5 * n + rng.randint(0, 4))
        start = [rng.choice([-1, 1]) for _ in range(n)]
        start[top] = 2
        yield {"A": A, "start": start}


def found_quickly(arguments, expected, actual):
    return dominant_pair(arguments, expected, actual, most_calls=100)


def dominant_pair(arguments, expected, actual, most_calls=500):
    value, vector, n = actual["value"], actual["vector"], len(arguments["start"])
    if not is_number(value):
        return "the eigenvalue must come first, as one finite number"
    if not (isinstance(vector, list) and len(vector) == n and all(map(is_number, vector))):
        return f"the eigenvector must be {n} finite numbers, with shape ({n},)"
    if abs(value - expected["value"]) > 1e-6 * abs(expected["value"]):
        return f"the dominant eigenvalue is {expected['value']:.8g}, not {value:.8g}"
    if abs(math.hypot(*vector) - 1) > 1e-5:
        return f"the vector has length {math.hypot(*vector):.7g}, not 1"
    error = min(math.dist([sign * x for x in vector], expected["vector"]) for sign in (1, -1))
    if error > 1e-5:
        return f"the vector is {error:.2g} away from the eigenvector, and 1e-5 is allowed"
    if actual["calls"] > most_calls:
        return f"matvec was called {actual['calls']} times, and {most_calls} are allowed"
    return True


def is_number(x):
    return isinstance(x, int | float) and math.isfinite(x)
