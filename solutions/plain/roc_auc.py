from bisect import bisect_left, bisect_right


def roc_auc(labels: list[int], scores: list[float]) -> float:
    """Return the chance that a random positive outscores a random negative. A tie counts a half."""
    samples = list(zip(labels, scores, strict=True))
    positives = [score for label, score in samples if label == 1]
    negatives = sorted(score for label, score in samples if label == 0)
    wins = sum(bisect_left(negatives, s) + bisect_right(negatives, s) for s in positives) / 2
    return wins / (len(positives) * len(negatives))
