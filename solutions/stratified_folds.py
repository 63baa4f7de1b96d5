import numpy as np


def stratified_folds(labels: np.ndarray, k: int, rng: np.random.Generator) -> list[np.ndarray]:
    """Split the indices of labels into k random folds, each with a fair share of every class."""
    shuffled = rng.permutation(len(labels))
    by_class = shuffled[np.argsort(labels[shuffled])]
    # Deal like cards: each class starts at the fold after the one where the last class ended.
    return [by_class[fold::k] for fold in range(k)]
