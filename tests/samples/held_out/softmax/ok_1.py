import math


def softmax(logits):
    result = []
    for row in logits:
        largest = max(row)
        exps = [math.exp(value - largest) for value in row]
        total = sum(exps)
        result.append([e / total for e in exps])
    return result
