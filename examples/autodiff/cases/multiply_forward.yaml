title: A product, forward
file: tinydiff/ops.py
function: Multiply.forward
points: 10
statement: Return the product. `Add` shows how an operation is written.
run: return Multiply().forward(a, b)
cases:
  - name: Whole numbers
    input: {a: 3, b: 4}
  - name: A negative factor
    input: {a: -0.5, b: 6}
