def least_squares(X, y):
    A = [list(row) + [1.0] for row in X]
    n = len(A[0])
    M = [[sum(r[i] * r[j] for r in A) for j in range(n)] for i in range(n)]
    for i in range(n):
        M[i].append(sum(r[i] * t for r, t in zip(A, y)))
    for c in range(n):
        pivot = max(range(c, n), key=lambda r: abs(M[r][c]))
        M[c], M[pivot] = M[pivot], M[c]
        for r in range(n):
            if r != c:
                factor = M[r][c] / M[c][c]
                for j in range(c, n + 1):
                    M[r][j] -= factor * M[c][j]
    v = [M[i][n] / M[i][i] for i in range(n)]
    return v[:-1], v[-1]
