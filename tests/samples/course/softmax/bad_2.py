import math


def softmax(logits):
    out = []
    for row in logits:
        largest = 0
        for v in row:
            if v > largest:
                largest = v
        exps = [math.exp(v - largest) for v in row]
        total = sum(exps)
        out.append([e / total for e in exps])
    return out
