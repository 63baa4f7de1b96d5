"""Seeds every random generator, even one made with no seed, so that a grade can be repeated."""

import os
import random
import sys
from functools import partial
from typing import Any

_seed = 0
_draws: dict[str, int] = {}  # from each source, since the last reseeding


def _entropy(source: str, size: int) -> bytes:
    _draws[source] = _draws.get(source, 0) + 1
    return random.Random(f"{_seed} {_draws[source]}{source}").randbytes(size)


def take_over_entropy() -> None:
    seed_with = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_with(self, os.urandom(16) if a is None else a, version)

    # NumPy's unseeded generators draw from `random._urandom`, by way of `secrets`. That is a source
    # of its own, so that other draws do not depend on when numpy.random was loaded.
    random._urandom = partial(_entropy, "")  # type: ignore[attr-defined]
    os.urandom = partial(_entropy, " os")
    random.Random.seed = seed  # type: ignore[method-assign]
    random.seed = random._inst.seed


def reseed(seed: int) -> None:
    """Called before each call, so that a case run alone draws what it drew among the others."""
    global _seed
    _seed = seed
    _draws.clear()
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.set_bit_generator(numpy_random.MT19937())  # as a first import would
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(seed % 2**64)
