def ratio(a, b):
    return a / b if b else 0.0


def precision_recall_f1(y_true, y_pred, k):
    precision, recall, f1 = [], [], []
    for c in range(k):
        hits = sum(1 for t, p in zip(y_true, y_pred) if t == c and p == c)
        prec = ratio(hits, y_pred.count(c))
        rec = ratio(hits, y_true.count(c))
        precision.append(prec)
        recall.append(rec)
        f1.append(ratio(2 * prec * rec, prec + rec))
    macro = sum(f1) / k
    return precision, recall, f1, macro
