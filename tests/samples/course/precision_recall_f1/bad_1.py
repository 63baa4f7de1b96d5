def precision_recall_f1(y_true, y_pred, k):
    precision, recall, f1 = [], [], []
    for c in range(k):
        tp = fp = fn = 0
        for t, p in zip(y_true, y_pred):
            if t == c and p == c:
                tp += 1
            elif t == c:
                fp += 1
            elif p == c:
                fn += 1
        prec = tp / (tp + fp) if tp + fp else 0.0
        rec = tp / (tp + fn) if tp + fn else 0.0
        precision.append(prec)
        recall.append(rec)
        f1.append(2 * prec * rec / (prec + rec) if prec + rec else 0.0)
    return precision, recall, f1, sum(f1) / k
