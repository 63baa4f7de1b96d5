import math


def softmax(logits: list[list[float]]) -> list[list[float]]:
    weights = [[math.exp(score - max(row)) for score in row] for row in logits]
    return [[weight / sum(row) for weight in row] for row in weights]
