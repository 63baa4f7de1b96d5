import itertools
import math

counter = itertools.count()


def wrap(x):
    return x if isinstance(x, Value) else Value(x)


class Value:
    def __init__(self, data, children=(), back=None):
        self.data = float(data)
        self.grad = 0.0
        self.children = children
        self.back = back
        self.index = next(counter)

    def __add__(self, other):
        other = wrap(other)

        def back(g):
            self.grad += g
            other.grad += g

        return Value(self.data + other.data, (self, other), back)

    def __mul__(self, other):
        other = wrap(other)

        def back(g):
            self.grad += g * other.data
            other.grad += g * self.data

        return Value(self.data * other.data, (self, other), back)

    def __pow__(self, k):
        def back(g):
            self.grad = g * k * self.data ** (k - 1)

        return Value(self.data**k, (self,), back)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self):
        return self * -1

    def __sub__(self, other):
        return self + -wrap(other)

    def __rsub__(self, other):
        return wrap(other) - self

    def __truediv__(self, other):
        return self * wrap(other) ** -1

    def __rtruediv__(self, other):
        return wrap(other) / self

    def exp(self):
        def back(g):
            self.grad += g * math.exp(self.data)

        return Value(math.exp(self.data), (self,), back)

    def relu(self):
        def back(g):
            if self.data > 0:
                self.grad += g

        return Value(max(0, self.data), (self,), back)

    def backward(self):
        seen, todo = set(), [self]
        while todo:
            v = todo.pop()
            if v not in seen:
                seen.add(v)
                todo.extend(v.children)
        self.grad = 1.0
        for v in sorted(seen, key=lambda v: v.index, reverse=True):
            if v.back:
                v.back(v.grad)
