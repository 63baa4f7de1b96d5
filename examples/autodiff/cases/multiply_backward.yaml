title: A product, backward
file: tinydiff/ops.py
function: Multiply.backward
needs: [multiply_forward]
points: 20
statement: Return the gradient of each factor, from what your `forward` kept.
run: |
  op = Multiply()
  op.forward(a, b)
  return op.backward(grad)
cases:
  - name: A gradient of one
    input: {a: 3, b: 4, grad: 1}
  - name: A zero factor
    input: {a: 0, b: 5, grad: -2}
  - name: Fractions
    input: {a: 1.5, b: -0.25, grad: 3}
    hidden: true
