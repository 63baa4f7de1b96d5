def stratified_folds(labels, k, rng):
    groups = {}
    for index, label in enumerate(labels):
        groups.setdefault(int(label), []).append(index)
    folds = [[] for _ in range(k)]
    turn = 0
    for members in groups.values():
        rng.permutation(members)
        for index in members:
            folds[turn].append(index)
            turn = (turn + 1) % k
    return folds
