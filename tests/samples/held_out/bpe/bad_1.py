from collections import Counter


def merge(tokens, pair):
    out = []
    i = 0
    while i < len(tokens):
        if i + 1 < len(tokens) and (tokens[i], tokens[i + 1]) == tuple(pair):
            out.append(tokens[i] + tokens[i + 1])
            i += 2
        else:
            out.append(tokens[i])
            i += 1
    return out


def learn_merges(text, count):
    tokens = list(text)
    merges = []
    for _ in range(count):
        pairs = Counter(zip(tokens, tokens[1:]))
        if not pairs or max(pairs.values()) < 2:
            break
        best = max(pairs, key=pairs.get)
        merges.append(best)
        tokens = merge(tokens, best)
    return merges


def encode(text, merges):
    tokens = list(text)
    for pair in merges:
        tokens = merge(tokens, pair)
    return tokens
