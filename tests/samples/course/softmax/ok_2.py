import math


def softmax(logits):
    result = []
    for row in logits:
        biggest = max(row)
        exps = []
        for value in row:
            exps.append(math.exp(value - biggest))
        total = sum(exps)
        result.append([e / total for e in exps])
    return result
