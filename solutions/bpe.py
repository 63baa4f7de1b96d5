from collections import Counter
from itertools import pairwise


def learn_merges(text: str, count: int) -> list[tuple[str, str]]:
    """Return up to count pairs of tokens to merge, in the order in which they were learned."""
    tokens = list(text)
    merges = []
    for _ in range(count):
        counts = Counter(pairwise(tokens))
        repeated = [pair for pair in counts if counts[pair] >= 2]
        if not repeated:
            break
        best = min(repeated, key=lambda pair: (-counts[pair], pair))
        merges.append(best)
        tokens = merge(tokens, *best)
    return merges


def encode(text: str, merges: list[tuple[str, str]]) -> list[str]:
    """Split text into tokens by applying the merges in order."""
    tokens = list(text)
    for left, right in merges:
        tokens = merge(tokens, left, right)
    return tokens


def merge(tokens: list[str], left: str, right: str) -> list[str]:
    """Join each left that is followed by right, scanning from the start."""
    merged: list[str] = []
    for token in tokens:
        if merged and merged[-1] == left and token == right:
            merged[-1] = left + right
        else:
            merged.append(token)
    return merged
