import math


class Value:
    def __init__(self, data, op=None, args=()):
        self.data, self.grad = data, 0.0
        self.op, self.args = op, args

    def _binary(self, op, other):
        if not isinstance(other, Value):
            other = Value(other)
        a, b = self.data, other.data
        if op == "+":
            result = a + b
        elif op == "-":
            result = a - b
        elif op == "*":
            result = a * b
        else:
            result = a / b
        return Value(result, op, (self, other))

    def __add__(self, other): return self._binary("+", other)
    def __sub__(self, other): return self._binary("-", other)
    def __mul__(self, other): return self._binary("*", other)
    def __truediv__(self, other): return self._binary("/", other)
    def __radd__(self, other): return Value(other) + self
    def __rsub__(self, other): return Value(other) - self
    def __rmul__(self, other): return Value(other) * self
    def __rtruediv__(self, other): return Value(other) / self
    def __neg__(self): return 0 - self
    def exp(self): return Value(math.exp(self.data), "exp", (self,))
    def relu(self): return Value(max(self.data, 0), "relu", (self,))

    def __pow__(self, exponent):
        out = Value(self.data ** exponent, "pow", (self,))
        out.k = exponent
        return out

    def _slopes(self):
        x = [arg.data for arg in self.args]
        if self.op == "+":
            return [1, 1]
        if self.op == "-":
            return [1, -1]
        if self.op == "*":
            return [x[1], x[0]]
        if self.op == "/":
            return [1 / x[1], -x[0] / x[1] ** 2]
        if self.op == "pow":
            return [self.k * x[0] ** (self.k - 1)]
        if self.op == "exp":
            return [self.data]
        if self.op == "relu":
            return [1 if x[0] >= 0 else 0]
        return []

    def backward(self):
        uses = {}
        todo = [self]
        while todo:
            for arg in todo.pop().args:
                if arg not in uses:
                    todo.append(arg)
                uses[arg] = uses.get(arg, 0) + 1
        self.grad = 1.0
        ready = [self]
        while ready:
            node = ready.pop()
            for arg, slope in zip(node.args, node._slopes()):
                arg.grad += node.grad * slope
                uses[arg] -= 1
                if uses[arg] == 0:
                    ready.append(arg)
