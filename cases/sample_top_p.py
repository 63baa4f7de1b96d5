import math
from collections import Counter
from itertools import accumulate, product

import numpy as np

# By Chernoff's bound, fair draws fail one count with a chance below 2 * exp(-25), or 3e-11.
MAX_SURPRISE = 25


def inputs(rng):
    for size in (1, 2, 3, 4, 5, 6, 8, 12, 20, 30):
        logits = [rng.randint(-8, 8) / 4 for _ in range(size)]
        temperature = rng.choice([0.5, 0.8, 1.0, 1.5, 2.0])
        weights = sorted((math.exp(logit / temperature) for logit in logits), reverse=True)
        totals = [total / sum(weights) for total in accumulate(weights)]
        clear = [p / 100 for p in range(40, 99) if all(abs(p / 100 - t) > 1e-4 for t in totals)]
        yield {"logits": np.array(logits), "temperature": temperature, "p": rng.choice(clear)}


def fair_draws(arguments, expected, actual):
    """Whether the draws could be independent ones from the right chances, and come from rng."""
    chances, n = expected["chances"], arguments["n"]
    first, second = actual["first"], actual["second"]
    if not all(isinstance(draws, list) and len(draws) == n for draws in (first, second)):
        return f"sample_top_p should return {n} token indices"

    kept = [token for token, chance in enumerate(chances) if chance > 0]
    draws = first + second
    if any(token not in kept for token in draws):
        return f"a draw is outside the nucleus, which is tokens {kept}"
    if actual["same seed"] != first:
        return "the same seed gave other draws; take all randomness from rng"
    if len(kept) > 1 and first == second:
        return "two calls gave the same draws; use rng as it is given, and do not seed your own"
    return uneven_tokens(draws, chances, kept) or uneven_pairs(draws, chances, kept) or True


def uneven_tokens(draws, chances, kept):
    for token in kept:
        count = draws.count(token)
        if surprise(count, len(draws), chances[token]) > MAX_SURPRISE:
            share = count / len(draws)
            return (
                f"token {token} is {share:.0%} of the draws, but its chance is {chances[token]:.0%}"
            )
    return None


def uneven_pairs(draws, chances, kept):
    pairs = Counter(zip(draws[::2], draws[1::2], strict=True))
    for a, b in product(kept, kept):
        if surprise(pairs[a, b], pairs.total(), chances[a] * chances[b]) > MAX_SURPRISE:
            return f"the draws are not independent: token {b} follows {a} too often or too rarely"
    return None


def surprise(count, trials, chance):
    """The log likelihood ratio of the observed frequency to the true chance."""
    outcomes = [(count, chance), (trials - count, 1 - chance)]
    return sum(seen * math.log(seen / (trials * p)) for seen, p in outcomes if seen)
