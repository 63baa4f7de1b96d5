from collections import Counter


def precision_recall_f1(y_true, y_pred, k):
    actual, guessed = Counter(y_true), Counter(y_pred)
    hits = Counter(a for a, b in zip(y_true, y_pred) if a == b)
    ps = [hits[c] / max(guessed[c], 1) for c in range(k)]
    rs = [hits[c] / max(actual[c], 1) for c in range(k)]
    fs = [2 * hits[c] / max(actual[c] + guessed[c], 1) for c in range(k)]
    return ps, rs, fs, sum(fs) / len(fs)
