def learn_merges(text: str, count: int) -> list[tuple[str, str]]:
    """Return up to count pairs of tokens to merge, in the order in which they were learned."""
    pass


def encode(text: str, merges: list[tuple[str, str]]) -> list[str]:
    """Split text into tokens by applying the merges in order."""
    pass
