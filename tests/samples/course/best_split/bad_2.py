from collections import Counter


def impurity(counts, size):
    return 1 - sum((c / size) ** 2 for c in counts.values())


def best_split(X, y):
    labels = y.tolist()
    n = len(labels)
    before = impurity(Counter(labels), n)
    answer = None
    for feature in range(X.shape[1]):
        pairs = sorted(zip(X[:, feature].tolist(), labels))
        left, right = Counter(), Counter(labels)
        for i in range(1, n - 1):
            value, label = pairs[i - 1]
            left[label] += 1
            right[label] -= 1
            following = pairs[i][0]
            if value == following:
                continue
            after = (i * impurity(left, i) + (n - i) * impurity(right, n - i)) / n
            gain = before - after
            if gain > 1e-12 and (answer is None or gain > answer[2]):
                middle = (value + following) / 2
                answer = (feature, middle if middle < following else value, gain)
    return answer
