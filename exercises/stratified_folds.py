import numpy as np


def stratified_folds(labels: np.ndarray, k: int, rng: np.random.Generator) -> list[np.ndarray]:
    """Split the indices of labels into k random folds, each with a fair share of every class."""
    pass
