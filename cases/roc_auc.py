def inputs(rng):
    for n in [3, 4, 4, 5, 6, 8, 11, 15, 20, 30]:
        labels = [0, 1] + [rng.randrange(2) for _ in range(n - 2)]
        rng.shuffle(labels)
        # So few distinct scores make ties common.
        yield {"labels": labels, "scores": [(rng.randint(-3, 3) + label) / 2 for label in labels]}
