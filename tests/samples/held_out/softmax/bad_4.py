import math


def softmax(logits):
    result = []
    for row in logits:
        center = sum(row) / len(row)
        exps = [math.exp(value - center) for value in row]
        total = sum(exps)
        result.append([e / total for e in exps])
    return result
