from collections import Counter


def learn_merges(text, count):
    toks = list(text)
    result = []
    for step in range(count):
        freq = Counter(zip(toks[:-1], toks[1:]))
        top = max(freq.values(), default=0)
        if top < 2:
            break
        l, r = min(p for p in freq if freq[p] == top)
        result.append((l, r))
        i = 0
        while i < len(toks) - 1:
            if toks[i] == l and toks[i + 1] == r:
                toks[i:i + 2] = [l + r]
            i += 1
    return result


def encode(text, merges):
    vocab = sorted((l + r for l, r in merges), key=len, reverse=True)
    toks = []
    while text:
        tok = next((v for v in vocab if text.startswith(v)), text[0])
        toks.append(tok)
        text = text[len(tok):]
    return toks
