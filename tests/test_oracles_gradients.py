"""The references for gradients, optimisers and layers, held against torch and SciPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from references import reference


@pytest.fixture(params=range(5))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def leaf(torch, array):
    return torch.tensor(array, dtype=torch.float64, requires_grad=True)


def assert_matches(actual, tensors):
    for array, tensor in zip(actual, tensors, strict=True):
        assert np.shape(array) == tensor.shape
        assert_allclose(array, tensor.detach().numpy(), rtol=1e-9, atol=1e-12)


def test_numeric_gradient_finds_the_slope_of_rosenbrock(rng):
    optimize = pytest.importorskip("scipy.optimize")
    for x in (rng.normal(size=5), rng.integers(-3, 4, size=(2, 3)), rng.normal(size=(3, 2)).T):
        gradient = reference("numeric_gradient")(lambda v: optimize.rosen(v.ravel()), x)
        expected = optimize.rosen_der(x.ravel().astype(float)).reshape(x.shape)
        assert_allclose(gradient, expected, rtol=1e-6, atol=1e-5)


@pytest.mark.parametrize(("tol", "max_steps"), [(0.05, 200), (0, 7), (100, 7), (0.05, 0)])
def test_gradient_descent_follows_the_closed_form_on_a_quadratic(rng, tol, max_steps):
    curvature, x0 = rng.uniform(0.5, 2, size=3), rng.integers(1, 5, size=3)
    points = x0 * (1 - 0.3 * curvature) ** np.arange(max_steps + 1)[:, None]
    steep = np.count_nonzero(np.linalg.norm(curvature * points, axis=1) > tol)
    path = reference("gradient_descent")(lambda x: curvature * x, x0, 0.3, tol, max_steps)
    assert_allclose(path, points[: steep + 1])


@pytest.mark.parametrize("scale", [1, 40, 2000])
def test_logistic_loss_matches_torch(torch, rng, scale):
    X, y = scale * rng.normal(size=(7, 3)), rng.integers(2, size=7)
    w, b = rng.normal(size=3), rng.normal()
    weights, bias = leaf(torch, w), leaf(torch, b)
    logits, targets = torch.tensor(X) @ weights + bias, torch.tensor(y).double()
    loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, targets)
    loss = loss + 0.15 * weights.square().sum()
    loss.backward()
    assert_matches(reference("logistic_loss")(w, b, X, y, 0.3), [loss, weights.grad, bias.grad])


@pytest.mark.parametrize(("scale", "ignored"), [(1, -1), (1, 0), (2000, -100), (40, 4)])
def test_cross_entropy_matches_torch(torch, rng, scale, ignored):
    logits, labels = scale * rng.normal(size=(9, 4)), rng.integers(4, size=9)
    labels[:3] = ignored, 1, ignored
    scores = leaf(torch, logits)
    loss = torch.nn.functional.cross_entropy(scores, torch.tensor(labels), ignore_index=ignored)
    loss.backward()
    assert_matches(reference("cross_entropy")(logits, labels, ignored), [loss, scores.grad])


@pytest.mark.parametrize("batch", [(), (3,), (2, 5), (2, 1, 3)])
def test_linear_backward_matches_torch(torch, rng, batch):
    dout, x, W = (rng.normal(size=shape) for shape in [(*batch, 4), (*batch, 3), (3, 4)])
    leaves = [leaf(torch, array) for array in (x, W, np.zeros(4))]
    (leaves[0] @ leaves[1] + leaves[2]).backward(torch.tensor(dout))
    assert_matches(reference("linear_backward")(dout, x, W), [tensor.grad for tensor in leaves])


@pytest.mark.parametrize("scale", [0, 0.01, 1, 1e9])
def test_clip_by_global_norm_matches_torch(torch, rng, scale):
    grads = [scale * rng.normal(size=shape) for shape in [(3, 2), (2,), (2, 1, 2)]]
    params = [leaf(torch, grad) for grad in grads]
    for param in params:
        param.grad = param.detach().clone()
    expected_norm = torch.nn.utils.clip_grad_norm_(params, 1.5)
    clipped, norm = reference("clip_by_global_norm")(grads, 1.5)
    assert norm == pytest.approx(expected_norm.item())
    for grad, param in zip(clipped, params, strict=True):
        assert_allclose(grad, param.grad.numpy(), rtol=1e-6)  # torch adds 1e-6 to the norm


@pytest.mark.parametrize("shape", [(), (1,), (3,), (3, 1), (1, 3, 1), (2, 1, 1, 3), (2, 1, 3, 3)])
def test_unbroadcast_matches_torch(torch, rng, shape):
    grad, a = rng.normal(size=(2, 1, 3, 3)), leaf(torch, np.zeros(shape))
    a.expand(grad.shape).backward(torch.tensor(grad))
    assert_matches([reference("unbroadcast")(grad, shape)], [a.grad])


@pytest.mark.parametrize("scale", [1, 1e-8])
@pytest.mark.parametrize("options", [{}, {"lr": 0.1, "betas": (0.5, 0.8), "weight_decay": 0.3}])
def test_adamw_matches_torch(torch, rng, options, scale):
    params = [rng.normal(size=shape) for shape in [(3, 2), (2,), (2,)]]
    tensors = [leaf(torch, param) for param in params]
    optimiser = reference("adamw", "AdamW")(params, **options)
    oracle = torch.optim.AdamW(tensors, **options)
    for _ in range(10):
        grads = [scale * rng.normal(size=param.shape) for param in params]
        for tensor, grad in zip(tensors, grads, strict=True):
            tensor.grad = torch.tensor(grad)
        optimiser.step(grads)
        oracle.step()
        assert_matches(params, tensors)


@pytest.mark.parametrize("options", [{}, {"momentum": 0.7, "eps": 0.1}])
def test_batch_norm_matches_torch(torch, rng, options):
    layer = reference("batch_norm", "BatchNorm")(3, **options)
    oracle = torch.nn.BatchNorm1d(3, **options).double()
    layer.gamma, layer.beta = rng.normal(size=(2, 3))
    oracle.weight.data, oracle.bias.data = torch.tensor(layer.gamma), torch.tensor(layer.beta)
    for n, training in [(4, False), (2, True), (5, True), (1, False), (3, True)]:
        x = rng.normal(size=(n, 3)) * [1, 10, 0] + 2
        expected = oracle.train(training)(torch.tensor(x))
        assert_matches(
            [layer.forward(x, training), layer.running_mean, layer.running_var],
            [expected, oracle.running_mean, oracle.running_var],
        )


def every_operation(a, b):
    c = (a * b + 1).relu() - 2 * b
    d = 3 / (1 + c**2) + (-a).exp() / (b * b + 0.5)
    return (1 - d) * c + d / 4 - (a - a).relu()


def deep_and_branching(a, b):
    for _ in range(600):
        a = a * 0.5 + (a + b) * 0.499
    return a


@pytest.mark.parametrize("formula", [every_operation, deep_and_branching])
def test_autodiff_matches_torch(torch, rng, formula):
    numbers = rng.normal(size=2).tolist()
    a, b = map(reference("autodiff", "Value"), numbers)
    tensors = [leaf(torch, number) for number in numbers]
    out, expected = formula(a, b), formula(*tensors)
    out.backward()
    expected.backward()
    assert_matches([out.data, a.grad, b.grad], [expected, *(tensor.grad for tensor in tensors)])


@pytest.mark.parametrize(("p", "training"), [(0, True), (0.3, True), (1, True), (1, False)])
def test_dropout_has_the_values_and_frequencies_of_torch(torch, rng, p, training):
    x = np.full((100, 100), 3.0)
    out, _ = reference("dropout")(x, p, training, rng)
    torch.manual_seed(0)
    expected = torch.nn.functional.dropout(torch.tensor(x), p, training).numpy()
    assert_allclose(np.unique(out), np.unique(expected))
    assert np.mean(out == 0) == pytest.approx(np.mean(expected == 0), abs=0.03)


def test_dropout_backward_matches_finite_differences(rng):
    dropout = reference("dropout")
    x, dout = rng.integers(-1, 2, size=(4, 5)).astype(float), rng.normal(size=(4, 5))
    out, cache = dropout(x, 0.3, True, np.random.default_rng(0))
    moved, _ = dropout(x + 1, 0.3, True, np.random.default_rng(0))
    assert_allclose(reference("dropout", "dropout_backward")(dout, cache), dout * (moved - out))


@pytest.mark.parametrize(
    ("mask_shape", "chance", "right"),
    [
        ((400, 2, 2), 0.3, True),
        ((400, 2, 2), 0.7, False),
        ((400, 2, 2), 0.5, False),
        ((400, 1, 2), 0.3, False),
        ((400, 2, 1), 0.3, False),
        ((1, 2, 2), 0.3, False),
    ],
)
def test_only_independent_masks_of_the_right_rate_pass_as_dropout(rng, mask_shape, chance, right):
    x = np.ones((2, 2))
    out = np.broadcast_to(rng.random(mask_shape) >= chance, (400, 2, 2)) / 0.7
    arguments = {"x": x, "dout": x, "p": 0.3, "training": True, "calls": 400}
    verdict = reference("dropout", "is_dropout", "cases")(arguments, None, {"out": out, "dx": out})
    assert (verdict is True) == right
