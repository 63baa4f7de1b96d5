def linear_backward(dout, x, W):
    n_in, n_out = W.shape
    flat = dout.reshape(-1, n_out)
    return dout @ W.T, x.reshape(-1, n_in).T @ flat, flat.sum(axis=0)
