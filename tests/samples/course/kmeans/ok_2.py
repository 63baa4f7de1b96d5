def nearest(point, centroids):
    best = 0
    best_distance = float("inf")
    for index in range(len(centroids)):
        distance = 0
        for a, b in zip(point, centroids[index]):
            distance += (a - b) ** 2
        if distance < best_distance:
            best = index
            best_distance = distance
    return best


def kmeans(points, centroids, steps):
    current = [list(c) for c in centroids]
    for step in range(steps):
        groups = [[] for c in current]
        for point in points:
            groups[nearest(point, current)].append(point)
        for index, group in enumerate(groups):
            if len(group) > 0:
                current[index] = [sum(column) / len(group) for column in zip(*group)]
    return current, [nearest(point, current) for point in points]
