title: A dense layer, backward
file: layers.py
needs: [dense_forward]
points: 30
statement: From the gradient of the output and your cache, return those of `x`, `W` and `b`.
arrays: [x, W, b, dout]
forbid: [loops]
run: |
  out, cache = dense_forward(x, W, b)
  dx, dW, db = dense_backward(dout, cache)
  return {"dx": dx, "dW": dW, "db": db}
compare:
  parts: {dx: {weight: 1}, dW: {weight: 1}, db: {weight: 1}}
generate: batches
cases:
  - name: Every unit is active
    input: {x: [[1, 2]], W: [[1, 3], [2, 5]], b: [0, 1], dout: [[1, -1]]}
  - name: Some units are off
    input: {x: [[1, 0], [-2, 1]], W: [[2, -1], [1, 4]], b: [-1, 0.5], dout: [[1, 2], [3, 4]]}
mistakes:
  - name: forgot the ReLU
    hint: You pass a gradient back through units that were off.
    replace: {dout * is_active: dout}
