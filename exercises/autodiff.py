from __future__ import annotations


class Value:
    """A number that remembers how it was computed, so that gradients can flow back."""

    def __init__(self, data: float) -> None:
        """Hold the number as self.data, with self.grad at 0."""
        pass

    def __add__(self, other: Value | float) -> Value:
        """self + other"""
        pass

    def __mul__(self, other: Value | float) -> Value:
        """self * other"""
        pass

    def __pow__(self, exponent: float) -> Value:
        """self ** exponent, for a plain number other than 0"""
        pass

    def __neg__(self) -> Value:
        """-self"""
        pass

    def __sub__(self, other: Value | float) -> Value:
        """self - other"""
        pass

    def __truediv__(self, other: Value | float) -> Value:
        """self / other"""
        pass

    def __radd__(self, other: float) -> Value:
        """other + self"""
        pass

    def __rmul__(self, other: float) -> Value:
        """other * self"""
        pass

    def __rsub__(self, other: float) -> Value:
        """other - self"""
        pass

    def __rtruediv__(self, other: float) -> Value:
        """other / self"""
        pass

    def exp(self) -> Value:
        """Return e to the power of self."""
        pass

    def relu(self) -> Value:
        """Return max(self, 0), whose slope at 0 is taken to be 0."""
        pass

    def backward(self) -> None:
        """Set the grad of this Value, and of all that it was computed from."""
        pass
