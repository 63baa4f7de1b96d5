def roc_auc(labels, scores):
    positives = [s for l, s in zip(labels, scores) if l == 1]
    negatives = [s for l, s in zip(labels, scores) if l == 0]
    wins = 0.0
    for p in positives:
        for q in negatives:
            if p > q:
                wins += 1
            elif p == q:
                wins += 0.5
    return wins / (len(positives) * len(negatives))
