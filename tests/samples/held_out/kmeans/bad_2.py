def nearest(point, centroids):
    best, best_dist = 0, float("inf")
    for j, centroid in enumerate(centroids):
        dist = sum((a - b) ** 2 for a, b in zip(point, centroid))
        if dist < best_dist:
            best, best_dist = j, dist
    return best


def kmeans(points, centroids, steps):
    centroids = [list(c) for c in centroids]
    labels = [nearest(p, centroids) for p in points]
    for _ in range(steps):
        labels = [nearest(p, centroids) for p in points]
        for j in range(len(centroids)):
            members = [p for p, label in zip(points, labels) if label == j]
            if members:
                centroids[j] = [sum(col) / len(members) for col in zip(*members)]
    return centroids, labels
