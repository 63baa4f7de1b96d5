def learn_merges(text, count):
    learned = []
    while len(learned) < count:
        toks = encode(text, learned)
        freq = {}
        for i in range(len(toks) - 2):
            key = (toks[i], toks[i + 1])
            freq[key] = freq.get(key, 0) + 1
        top = max(freq.values(), default=0)
        if top < 2:
            break
        learned.append(min(key for key in freq if freq[key] == top))
    return learned


def encode(text, merges):
    toks = [ch for ch in text]
    for left, right in merges:
        new = []
        for tok in toks:
            if new and new[-1] == left and tok == right:
                new[-1] += tok
            else:
                new.append(tok)
        toks = new
    return toks
