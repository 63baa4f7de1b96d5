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
    tokens, merges = list(text), []
    for _ in range(count):
        counts = Counter(zip(tokens, tokens[1:]))
        if not counts or max(counts.values()) < 2:
            break
        best = counts.most_common(1)[0][0]
        merges.append(best)
        tokens = merge(tokens, best)
    return merges


def encode(text, merges):
    tokens = list(text)
    for pair in merges:
        tokens = merge(tokens, pair)
    return tokens
