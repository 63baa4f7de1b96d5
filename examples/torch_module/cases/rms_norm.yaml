title: RMS normalization
file: training.py
function: RMSNorm
imports: [torch]
points: 50
statement: Return `gain * x / sqrt(mean(x**2) + eps)`, with the mean over the last dimension.
run: |
  layer = RMSNorm(x.shape[-1], eps)
  out = layer(x)
  out.sum().backward()
  grads = {name: each.grad for name, each in layer.named_parameters()}
  return {"out": out, "grads": grads}
compare:
  parts: {out: {weight: 3}, grads: {weight: 1}}
cases:
  - name: Two rows
    input: {x: !tensor [[3.0, 4.0], [1.0, -1.0]], eps: 1e-5}
  - name: A row of zeros
    input: {x: !tensor [[0.0, 0.0, 0.0], [1.0, 2.0, 2.0]], eps: 0.5}
  - name: A batch of sequences
    input: {x: !tensor [[[1.0, 2.0], [0.5, -3.0]], [[4.0, 0.0], [-1.0, 1.0]]], eps: 0.01}
    hidden: true
