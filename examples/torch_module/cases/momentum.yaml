title: A momentum step
file: training.py
function: Momentum.step
imports: [torch]
points: 50
statement: |
  For each parameter that has a gradient, set `velocity = beta * velocity + grad`, then subtract
  `lr * velocity` from the parameter, in place.
run: |
  import torch
  unused = torch.ones(1, requires_grad=True)
  optimiser = Momentum([w, unused], lr=0.1, beta=0.9)
  for _ in range(steps):
      optimiser.zero_grad()
      w.square().sum().backward()
      optimiser.step()
  return {"w": w, "unused": unused}
cases:
  - name: One step
    input: {w: !tensor {data: [1.0, -2.0], requires_grad: true}, steps: 1}
  - name: Three steps
    input: {w: !tensor {data: [1.0, -2.0], requires_grad: true}, steps: 3}
mistakes:
  - name: kept no velocity
    hint: Your velocity is not carried from one step to the next.
    replace: {self.lr * velocity: self.lr * parameter.grad}
