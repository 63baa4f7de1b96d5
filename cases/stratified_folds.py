from itertools import combinations


def inputs(rng):
    for classes, k in [(1, 2), (2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (5, 5)]:
        names = rng.sample(range(10), classes)
        labels = [name for name in names for _ in range(rng.randint(2, 7))]
        rng.shuffle(labels)
        yield {"labels": labels, "k": k, "seed": rng.randrange(1000)}


def valid_split(arguments, expected, actual):
    labels, k = arguments["labels"], arguments["k"]
    if not (isinstance(actual, list) and len(actual) == k and all(map(is_indices, actual))):
        return f"expected {k} folds, each a flat list or array of integer indices"
    if sorted(i for fold in actual for i in fold) != list(range(len(labels))):
        return f"each index from 0 to {len(labels) - 1} must be in exactly one fold"
    for label in sorted(set(labels)):
        counts = [sum(labels[i] == label for i in fold) for fold in actual]
        if max(counts) - min(counts) > 1:
            return f"the folds hold {counts} samples of class {label}, which differ by more than 1"
    sizes = [len(fold) for fold in actual]
    if max(sizes) - min(sizes) > 1:
        return f"the folds have sizes {sizes}, which differ by more than 1"
    return True


def repeatable(arguments, expected, actual):
    if problem := first_problem(arguments, actual):
        return problem
    first, second = ([sorted(fold) for fold in folds] for folds in actual)
    return first == second or "two generators with the same seed gave different folds"


def shuffled(arguments, expected, actual):
    """With classes of 4 in 2 folds, a fair shuffle fails 80 draws less than once in 10^12."""
    if problem := first_problem(arguments, actual):
        return problem
    labels = arguments["labels"]
    for i, j in combinations(range(len(labels)), 2):
        together = any(i in fold and j in fold for folds in actual for fold in folds)
        if labels[i] == labels[j] and not together:
            return f"samples {i} and {j} never share a fold in {len(actual)} splits"
    return True


def first_problem(arguments, splits):
    verdicts = (valid_split(arguments, None, folds) for folds in splits)
    return next((verdict for verdict in verdicts if verdict is not True), None)


def is_indices(fold):
    return isinstance(fold, list) and all(type(i) is int for i in fold)
