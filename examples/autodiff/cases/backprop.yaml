title: Backpropagation
file: tinydiff/graph.py
function: Node.backward
needs: [multiply_backward]
points: 30
statement: |
  Walk the history backwards, and hand each node's gradient to its inputs through `op.backward`.
  A node that is used twice gets the sum.
cases:
  - name: A product
    input: {a: 3, b: 4}
    run: |
      x, y = Node(a), Node(b)
      Multiply.apply(x, y).backward()
      return {"dx": x.grad, "dy": y.grad}
  - name: A node used twice
    input: {a: 3, b: 4}
    run: |
      from tinydiff import Add
      x, y = Node(a), Node(b)
      total = Add.apply(x, y)
      Multiply.apply(total, Multiply.apply(total, x)).backward()
      return {"dx": x.grad, "dy": y.grad}
mistakes:
  - name: overwrote a gradient
    hint: A node that is used twice keeps only one of its gradients.
    replace: {each.grad += grad: each.grad = grad}
