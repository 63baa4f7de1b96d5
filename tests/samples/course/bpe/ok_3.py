from functools import reduce
from itertools import groupby


def _fuse(seq, rule):
    a, b = rule
    seq = list(seq)
    for i in range(len(seq) - 1):
        if seq[i] == a and seq[i + 1] == b:
            seq[i], seq[i + 1] = a + b, None
    return [s for s in seq if s is not None]


def learn_merges(text, count):
    rules = []
    seq = list(text)
    for _ in range(count):
        pairs = sorted(zip(seq, seq[1:]))
        ranked = sorted((-len(list(run)), pair) for pair, run in groupby(pairs))
        if not ranked or -ranked[0][0] < 2:
            return rules
        rules.append(ranked[0][1])
        seq = _fuse(seq, rules[-1])
    return rules


def encode(text, merges):
    return reduce(_fuse, merges, list(text))
