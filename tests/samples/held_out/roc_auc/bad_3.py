from bisect import bisect_left, bisect_right


def roc_auc(labels, scores):
    negatives = [s for label, s in zip(labels, scores) if label == 0]
    positives = [s for label, s in zip(labels, scores) if label == 1]
    wins = 0.0
    for s in positives:
        below = bisect_left(negatives, s)
        ties = bisect_right(negatives, s) - below
        wins += below + ties / 2
    return wins / (len(positives) * len(negatives))
