class Node:
    """A number, with the operation and the nodes that it came from."""

    def __init__(self, value: float, op=None, inputs=()):
        self.value, self.op, self.inputs = value, op, inputs
        self.grad = 0.0

    def history(self) -> list["Node"]:
        """Return the nodes that this one depends on, each after its inputs, and then itself."""
        earlier = [node for each in self.inputs for node in each.history()]
        return list(dict.fromkeys([*earlier, self]))

    def backward(self) -> None:
        """Set the grad of each node in the history to this node's derivative by it."""
        ### BEGIN SOLUTION
        self.grad = 1.0
        for node in reversed(self.history()):
            if node.op:
                grads = node.op.backward(node.grad)
                for each, grad in zip(node.inputs, grads, strict=True):
                    each.grad += grad
        ### END SOLUTION
