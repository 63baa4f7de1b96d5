from math import exp


def softmax(logits):
    probs = list(logits)
    for row in probs:
        m = max(row)
        for i in range(len(row)):
            row[i] = exp(row[i] - m)
        s = sum(row)
        for i in range(len(row)):
            row[i] /= s
    return probs
