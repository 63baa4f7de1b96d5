"""Seeds every random generator, even one made with no seed, so that a grade can be repeated."""

import os
import random
import sys
from typing import Any

_seed = _draws = 0


def _entropy(size: int) -> bytes:
    global _draws
    _draws += 1
    return random.Random(f"{_seed} {_draws}").randbytes(size)


def take_over_entropy() -> None:
    seed_with = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_with(self, _entropy(16) if a is None else a, version)

    # NumPy's unseeded generators draw from `random._urandom`, by way of `secrets`.
    os.urandom = random._urandom = _entropy  # type: ignore[attr-defined]
    random.Random.seed = seed  # type: ignore[method-assign]
    random.seed = random._inst.seed


def reseed(seed: int) -> None:
    """Called before each call, so that a case run alone draws what it drew among the others."""
    global _seed, _draws
    _seed, _draws = seed, 0
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.set_bit_generator(numpy_random.MT19937())  # as a first import would
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(seed % 2**64)
