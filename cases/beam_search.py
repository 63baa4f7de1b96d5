from itertools import product

# Tokens in the vocabulary, the beam's width and the greatest length.
SIZES = [(2, 1, 1), (2, 2, 2), (3, 1, 3), (3, 2, 2), (3, 2, 3), (3, 2, 4), (3, 3, 4), (4, 2, 3)]
SIZES += [(4, 3, 4), (5, 4, 3)]


def inputs(rng):
    for vocabulary, width, max_len in SIZES:
        eos = rng.randrange(vocabulary)
        others = [token for token in range(vocabulary) if token != eos]
        prefixes = [prefix for n in range(max_len) for prefix in product(others, repeat=n)]
        # Eighths add up exactly in any order, so a tie is a tie for every method.
        table = {p: [-rng.randint(1, 24) / 8 for _ in range(vocabulary)] for p in prefixes}
        # Otherwise ending at once would nearly always be best.
        table[()][eos] -= max_len
        yield {
            "table": table,
            "otherwise": [-1.0] * vocabulary,
            "width": width,
            "max_len": max_len,
            "eos": eos,
        }
