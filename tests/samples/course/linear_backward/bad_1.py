def linear_backward(dout, x, W):
    x2 = x.reshape(-1, x.shape[-1])
    d2 = dout.reshape(-1, dout.shape[-1])
    dx = (d2 @ W.T).reshape(x.shape)
    dW = x2.T @ d2
    db = dout.sum(axis=0)
    return dx, dW, db
