# The alphabet, the length of the training text, and the merges asked for.
SIZES = [("ab", 5, 1), ("ab", 8, 2), ("a", 9, 3), ("abc", 12, 3), ("ab ", 16, 4), ("aab", 24, 6)]
SIZES += [("abcd", 40, 5), ("an b", 60, 30), ("aAb.", 80, 10), ("ab", 120, 15)]


def inputs(rng):
    for alphabet, length, count in SIZES:
        yield {
            "text": "".join(rng.choices(alphabet, k=length)),
            "count": count,
            "new_text": "".join(rng.choices(alphabet, k=length // 2 + 2)),
        }
