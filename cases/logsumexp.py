def inputs(rng):
    def nested(shape, center):
        if not shape:
            return round(center + rng.uniform(-3, 3), 1)
        return [nested(shape[1:], center) for _ in range(shape[0])]

    for shape in [(2,), (2, 2), (2, 3), (3, 1), (2, 2, 2), (2, 1, 3), (3, 2, 4), (2, 3, 2, 2)]:
        center = rng.choice([-900, 0, 900]) if len(shape) > 2 else 0
        yield {"x": nested(shape, center), "axis": rng.randrange(-len(shape), len(shape))}
