format: 1
title: Automatic Differentiation
difficulty: hard
topic: Neural networks
minutes: 45-60
statement: |
  Write `Value`, a number that records how it was computed. `Value(3.0)` has `.data`, the number,
  and `.grad`, which starts at 0. Each of these operations returns a new `Value`:

  - `a + b`, `a - b`, `a * b` and `a / b`, where either side may also be a plain number;
  - `-a`, and `a ** k` for a plain number `k` other than 0;
  - `a.exp()`, and `a.relu()`, which is `max(a, 0)` and has slope 0 at 0.

  `out.backward()` sets `.grad`, on `out` and on every `Value` that it was computed from, to the
  derivative of `out` with respect to that value. So `out.grad` is 1, and a value that is used
  several times gets the sum over its uses. Other values keep a `.grad` of 0.

  `backward` is called only once on a graph, and nothing divides by zero or has an
  infinite slope. A graph may be thousands of operations deep, beyond Python's recursion limit,
  and may have far too many paths to follow one by one. You may add parameters with defaults to
  `__init__`.

  **Why it matters.** This is the engine of PyTorch, with numbers for tensors: one backward sweep
  finds every gradient, at about the cost of the forward pass.
hints:
  - Let each result remember its operands, and its derivative with respect to each. With `+`, `*` and `**`, you can build negation, `-` and `/`.
  - The values form a graph, not a tree. A value may pass its gradient on only after all its uses have added to it, so visit them in reverse topological order, with a stack of your own.
  - Start from `out.grad = 1`, and do `operand.grad += derivative * node.grad`. For the order, count each value's uses first, and put it on the stack when its last use has been handled.
function: Value
run: |
  values = {name: Value(number) for name, number in leaves.items()}
  exec(program, {}, values)
  values["out"].backward()
  return {"data": values["out"].data,
          "grad": {name: value.grad for name, value in values.items()}}
compare: {atol: 1e-8, rtol: 1e-6}
generate: inputs

cases:
  - name: A value used twice
    input: {leaves: {a: 2.0, b: 3.0}, program: "out = a * b + a"}
    expected: {data: 8, grad: {a: 4, b: 2, out: 1}}
    explanation: a gets b = 3 through the product, and 1 more through the sum. b gets a = 2.
  - name: The same value on both sides
    input: {leaves: {a: 3.0}, program: "b = a * a; out = b + b"}
    expected: {data: 18, grad: {a: 12, b: 2, out: 1}}
  - name: Equal numbers, different values
    input: {leaves: {a: 2.0, b: 2.0}, program: "c = a * 3; d = b * 3; out = c * d + c"}
  - name: Subtraction and division
    input: {leaves: {a: 3.0, b: -4.0}, program: "out = -a / b - b"}
  - name: Numbers on the right
    input: {leaves: {a: 3.0}, program: "out = ((a + 1) * 2.5 - 3) / 4"}
  - name: Numbers on the left
    input: {leaves: {a: 3.0}, program: "out = 6 / (10 - 2.5 * (2 + a))"}
  - name: Powers
    input: {leaves: {a: -2.0, b: 9.0}, program: "out = 2 * a ** 3 + b ** 0.5 * a ** -2"}
  - name: Zeros
    input: {leaves: {a: 0.0, b: 5.0}, program: "out = a ** 2 + a * b + a / b"}
  - name: Exp
    input: {leaves: {a: 0.5}, program: "out = 3 * (a * a).exp()"}
  - name: Relu on both sides
    input: {leaves: {a: 0.5, b: -2.0}, program: "out = -3 * a.relu() + 5 * b.relu()"}
  - name: Relu at zero
    input: {leaves: {a: 0.0}, program: "out = a.relu() + 1"}
    expected: {data: 1, grad: {a: 0, out: 1}}
    hint: The slope of relu at exactly 0 is taken to be 0.
  - name: A short path and a long one
    input: {leaves: {a: 0.5}, program: "b = a * 3; c = b * 2; d = c * c; e = b + d; out = e * c + b"}
  - name: A branch that is not used
    input: {leaves: {a: 2.0, b: 3.0}, program: "c = a * a; unused = c * b; out = c + 1"}
  - name: No operations
    input: {leaves: {out: 7.0}, program: pass}
    expected: {data: 7, grad: {out: 1}}
  - name: A deep chain
    input: {depth: 1500}
    run: |
      out = start = Value(1.0)
      for _ in range(depth):
          out = out * 1.001
      out.backward()
      return out.data, start.grad
    hint: This graph is deeper than Python lets a function recurse; walk it with a stack of your own.
  - name: Very many paths
    input: {depth: 60}
    run: |
      out = start = Value(1.0)
      for _ in range(depth):
          out = out * 0.25 + out * 0.8
      out.backward()
      return out.data, start.grad
    hint: This small graph has 2**60 paths; handle each value once, and not once for each path.
  - name: A neuron's loss
    hidden: true
    input:
      leaves: {w: 0.7, x: -1.5, b: 0.2}
      program: "z = w * x + b; p = 1 / (1 + (-z).exp()); out = (p - 1) ** 2 + w * w / 10"

mistakes:
  - name: overwrote gradients
    hint: A value that is used several times keeps only one use's gradient; they have to add up.
    replace: {operand.grad +=: operand.grad =}
