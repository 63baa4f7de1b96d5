import math


class Value:
    def __init__(self, data, children=()):
        self.data = float(data)
        self.grad = 0
        self._prev = children
        self._backward = lambda: None

    def __add__(self, other):
        other = other if isinstance(other, Value) else Value(other)
        out = Value(self.data + other.data, (self, other))

        def _backward():
            self.grad += out.grad
            other.grad += out.grad
        out._backward = _backward
        return out

    def __mul__(self, other):
        other = other if isinstance(other, Value) else Value(other)
        out = Value(self.data * other.data, (self, other))

        def _backward():
            self.grad += other.data * out.grad
            other.grad += self.data * out.grad
        out._backward = _backward
        return out

    def _unary(self, result, slope):
        out = Value(result, (self,))

        def _backward():
            self.grad += slope * out.grad
        out._backward = _backward
        return out

    def __pow__(self, exponent):
        return self._unary(self.data ** exponent, exponent * self.data ** (exponent - 1))

    def exp(self):
        return self._unary(math.exp(self.data), math.exp(self.data))

    def relu(self):
        if self.data > 0:
            return self._unary(self.data, 1)
        return self._unary(0, 0)

    def __neg__(self):
        return self._unary(-self.data, -1)

    def __sub__(self, other):
        return self + -other

    def __truediv__(self, other):
        return self * other ** -1

    def __radd__(self, other):
        return self + other

    def __rmul__(self, other):
        return self * other

    def __rsub__(self, other):
        return Value(other) - self

    def __rtruediv__(self, other):
        return other * self ** -1

    def backward(self):
        nodes = [self]
        visited = {self}
        for v in nodes:
            for child in v._prev:
                if child not in visited:
                    visited.add(child)
                    nodes.append(child)
        self.grad = 1
        for v in nodes:
            v._backward()
