from collections.abc import Callable  # given

import numpy as np


def beam_search(
    next_logprobs: Callable[[list[int]], np.ndarray], width: int, max_len: int, eos: int
) -> tuple[list[int], float]:
    """Return the best sequence that a beam of this width finds, and its log probability."""
    beam = [([], 0.0)]
    for _ in range(max_len):
        candidates = []
        for tokens, score in beam:
            if eos in tokens:
                candidates.append((tokens, score))
            else:
                for token, logprob in enumerate(next_logprobs(tokens)):
                    candidates.append(([*tokens, token], score + logprob))
        beam = sorted(candidates, key=rank)[:width]
    return beam[0]


def rank(candidate: tuple[list[int], float]) -> tuple[float, list[int]]:
    """Sort the highest score first, and equal scores by their tokens."""
    tokens, score = candidate
    return -score, tokens
