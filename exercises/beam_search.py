from collections.abc import Callable
import numpy as np


def beam_search(
    next_logprobs: Callable[[list[int]], np.ndarray], width: int, max_len: int, eos: int
) -> tuple[list[int], float]:
    """Return the best sequence that a beam of this width finds, and its log probability."""
    pass
