import math

import numpy as np


def orthonormal_basis(A):
    height, width = A.shape
    work = A.astype(float)
    frame = np.eye(height)
    rank = 0
    for col in range(width):
        if rank == height:
            break
        # Householder reflection of the part outside the span so far
        tail = frame[:, rank:].T @ work[:, col]
        norm = math.hypot(*tail)
        if norm <= 1e-10 * math.hypot(*work[:, col]):
            continue
        u = tail / norm
        u[0] += math.copysign(1.0, u[0])
        u /= np.linalg.norm(u)
        frame[:, rank:] -= 2 * np.outer(frame[:, rank:] @ u, u)
        rank += 1
    return frame[:, :rank]
