from .graph import Node


class Op:  # given
    """One use of an operation. It may keep on self whatever its backward pass needs."""

    @classmethod
    def apply(cls, *inputs: Node) -> Node:
        op = cls()
        return Node(op.forward(*(each.value for each in inputs)), op, inputs)


class Add(Op):  # given
    def forward(self, a: float, b: float) -> float:
        return a + b

    def backward(self, grad: float) -> tuple[float, float]:
        return grad, grad


class Multiply(Op):
    def forward(self, a: float, b: float) -> float:
        """Return the product, and remember what backward needs."""
        self.factors = a, b
        return a * b

    def backward(self, grad: float) -> tuple[float, float]:
        """Given the gradient of the product, return those of a and b."""
        a, b = self.factors
        return grad * b, grad * a
