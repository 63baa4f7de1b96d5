from __future__ import annotations

import math


class Value:
    """A number that remembers how it was computed, so that gradients can flow back."""

    def __init__(self, data: float) -> None:
        """Hold the number as self.data, with self.grad at 0."""
        self.data = data
        self.grad = 0.0
        # Each operand that this was computed from, with the derivative with respect to it.
        self._operands: tuple[tuple[Value, float], ...] = ()

    def __add__(self, other: Value | float) -> Value:
        """self + other"""
        other = _as_value(other)
        return _result(self.data + other.data, (self, 1.0), (other, 1.0))

    def __mul__(self, other: Value | float) -> Value:
        """self * other"""
        other = _as_value(other)
        return _result(self.data * other.data, (self, other.data), (other, self.data))

    def __pow__(self, exponent: float) -> Value:
        """self ** exponent, for a plain number other than 0"""
        return _result(self.data**exponent, (self, exponent * self.data ** (exponent - 1)))

    def __neg__(self) -> Value:
        """-self"""
        return self * -1

    def __sub__(self, other: Value | float) -> Value:
        """self - other"""
        return self + -other

    def __truediv__(self, other: Value | float) -> Value:
        """self / other"""
        return self * other**-1

    def __radd__(self, other: float) -> Value:
        """other + self"""
        return self + other

    def __rmul__(self, other: float) -> Value:
        """other * self"""
        return self * other

    def __rsub__(self, other: float) -> Value:
        """other - self"""
        return -self + other

    def __rtruediv__(self, other: float) -> Value:
        """other / self"""
        return self**-1 * other

    def exp(self) -> Value:
        """Return e to the power of self."""
        power = math.exp(self.data)
        return _result(power, (self, power))

    def relu(self) -> Value:
        """Return max(self, 0), whose slope at 0 is taken to be 0."""
        return _result(max(self.data, 0.0), (self, float(self.data > 0)))

    def backward(self) -> None:
        """Set the grad of this Value, and of all that it was computed from."""
        pending = _count_uses(self)
        self.grad = 1.0
        ready = [self]
        while ready:
            node = ready.pop()
            for operand, derivative in node._operands:
                operand.grad += derivative * node.grad
                pending[operand] -= 1
                # A gradient is complete, and can be passed on, once every use has added to it.
                if pending[operand] == 0:
                    ready.append(operand)


def _as_value(number: Value | float) -> Value:
    return number if isinstance(number, Value) else Value(number)


def _result(data: float, *operands: tuple[Value, float]) -> Value:
    result = Value(data)
    result._operands = operands
    return result


def _count_uses(output: Value) -> dict[Value, int]:
    """How often each Value is an operand on the way to output."""
    uses: dict[Value, int] = {}
    stack = [output]
    while stack:
        for operand, _ in stack.pop()._operands:
            if operand not in uses:
                stack.append(operand)
            uses[operand] = uses.get(operand, 0) + 1
    return uses
