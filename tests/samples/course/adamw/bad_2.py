class AdamW:
    def __init__(self, params, lr=0.001, betas=(0.9, 0.999), eps=1e-8, weight_decay=0.01):
        self.ps = params
        self.lr, self.eps, self.wd = lr, eps, weight_decay
        self.b1, self.b2 = betas
        self.ms = [0.0] * len(params)
        self.vs = [0.0] * len(params)
        self.t = 0

    def step(self, grads):
        for j in range(len(grads)):
            self.t += 1
            self.ms[j] = self.b1 * self.ms[j] + (1 - self.b1) * grads[j]
            self.vs[j] = self.b2 * self.vs[j] + (1 - self.b2) * grads[j] ** 2
            mh = self.ms[j] / (1 - self.b1 ** self.t)
            vh = self.vs[j] / (1 - self.b2 ** self.t)
            self.ps[j] -= self.lr * (mh / (vh ** 0.5 + self.eps) + self.wd * self.ps[j])
