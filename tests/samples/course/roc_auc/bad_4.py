def roc_auc(labels, scores):
    order = sorted(range(len(scores)), key=lambda i: scores[i])
    below = 0
    good = 0
    for i in order:
        if labels[i] == 0:
            below += 1
        else:
            good += below
    return good / (below * (len(labels) - below))
