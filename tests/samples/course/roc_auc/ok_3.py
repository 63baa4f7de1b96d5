from itertools import groupby


def roc_auc(labels, scores):
    ordered = sorted(zip(scores, labels), reverse=True)
    tp = fp = 0
    area = 0.0
    for _, group in groupby(ordered, key=lambda item: item[0]):
        tied = [label for _, label in group]
        up = sum(tied)
        across = len(tied) - up
        area += across * (tp + up / 2)
        tp += up
        fp += across
    return area / (tp * fp)
