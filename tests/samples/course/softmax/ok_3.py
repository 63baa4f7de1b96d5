from math import exp, fsum, log


def log_softmax(row):
    top = max(row)
    log_total = log(fsum(exp(v - top) for v in row))
    return [(v - top) - log_total for v in row]


def softmax(logits):
    return [list(map(exp, log_softmax(row))) for row in logits]
