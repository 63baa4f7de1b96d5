"""The references of the network and transformer exercises, against independent implementations."""

import itertools
import random
import re
import runpy

import numpy as np
import pytest
import scipy.linalg
import scipy.special
import scipy.stats
from harness import ROOT
from references import reference

SEEDS = range(5)


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def inputs(exercise):
    """The exercise's generated inputs, on several seeds."""
    generate = runpy.run_path(str(ROOT / "cases" / f"{exercise}.py"))["inputs"]
    return [case for seed in SEEDS for case in generate(random.Random(seed))]


def assert_close(actual, expected, atol=1e-9):
    expected = expected.detach().numpy() if hasattr(expected, "detach") else expected
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, atol=atol, equal_nan=False)


def test_mlp_trains_as_torch_does(torch):
    names = ["W1", "b1", "W2", "b2"]
    MLP = reference("mlp", "MLP")
    for case in inputs("mlp"):
        net = MLP(*(case[name] for name in names))
        W1, b1, W2, b2 = weights = [torch.tensor(case[name], requires_grad=True) for name in names]
        optimizer = torch.optim.SGD(weights, lr=case["lr"])
        for _ in range(case["steps"]):
            prediction = torch.tanh(torch.tensor(case["X"]) @ W1 + b1) @ W2 + b2
            loss = torch.nn.functional.mse_loss(prediction, torch.tensor(case["Y"]))
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            assert_close(net.predict(case["X"]), prediction)
            assert_close(net.step(case["X"], case["Y"], case["lr"]), loss)
        for name, weight in zip(names, weights, strict=True):
            assert_close(getattr(net, name), weight)


def test_mlp_learns_xor():
    rng = np.random.default_rng(0)
    net = reference("mlp", "MLP")(*(rng.normal(size=s) for s in [(2, 6), 6, (6, 1), 1]))
    X, Y = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([[0.0], [1], [1], [0]])
    for _ in range(2000):
        net.step(X, Y, 0.1)
    assert_close(net.predict(X), Y, atol=0.01)


def test_conv2d_agrees_with_torch(torch):
    forward, backward = reference("conv2d"), reference("conv2d", "conv2d_backward")
    for case in inputs("conv2d"):
        x, w, b, dout, stride, pad = case.values()
        leaves = [torch.tensor(array, requires_grad=True) for array in (x, w, b)]
        out = torch.nn.functional.conv2d(*leaves, stride, pad)
        out.backward(torch.tensor(dout))
        assert_close(forward(x, w, b, stride, pad), out)
        for gradient, leaf in zip(backward(dout, x, w, stride, pad), leaves, strict=True):
            assert_close(gradient, leaf.grad)


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (0, 4), (1e-3, 0), (1, 1e7)])
def test_layer_norm_agrees_with_torch(torch, scale, shift):
    forward, backward = reference("layer_norm"), reference("layer_norm", "layer_norm_backward")
    for case in inputs("layer_norm"):
        x, gain, bias, eps, dout = case.values()
        x = x * scale + shift
        # A shift changes nothing in theory, and torch's own backward loses digits to it.
        leaves = [torch.tensor(array, requires_grad=True) for array in (x - shift, gain, bias)]
        expected = torch.nn.functional.layer_norm(leaves[0], gain.shape, *leaves[1:], eps)
        expected.backward(torch.tensor(dout))
        out, cache = forward(x, gain, bias, eps)
        assert_close(out, expected, atol=1e-5)
        for gradient, leaf in zip(backward(dout, cache), leaves, strict=True):
            assert_close(gradient, leaf.grad, atol=1e-5)


def test_max_pool_backward_agrees_with_torch(torch):
    backward = reference("max_pool_backward")
    for case in inputs("max_pool_backward"):
        x = torch.tensor(case["x"], requires_grad=True)
        out = torch.nn.functional.max_pool2d(x, case["size"], case["stride"], case["pad"])
        out.backward(torch.tensor(case["dout"]))
        assert_close(backward(**case), x.grad)


@pytest.mark.parametrize("scale", [1, 1000])
def test_attention_agrees_with_a_softmax_over_the_visible_keys(scale):
    attention = reference("attention")
    empty_rows = 0
    for case in inputs("attention"):
        Q, K, V, mask = case.values()
        visible = np.broadcast_to(True if mask is None else mask, (*Q.shape[:-1], K.shape[-2]))
        expected = np.zeros((*Q.shape[:-1], V.shape[-1]))
        for row in np.ndindex(Q.shape[:-1]):
            keys, values = K[row[:-1]][visible[row]], V[row[:-1]][visible[row]]
            if len(keys):
                scores = scale * keys @ Q[row] / len(Q[row]) ** 0.5
                expected[row] = scipy.special.softmax(scores) @ values
            else:
                empty_rows += 1
        assert_close(attention(Q * scale, K, V, mask), expected)
    assert empty_rows > 0


@pytest.mark.parametrize("scale", [1, 40])
def test_multi_head_agrees_with_torch(torch, scale):
    multi_head = reference("multi_head")
    for case in inputs("multi_head"):
        x, Wq, Wk, Wv, Wo, heads, kv_heads = case.values()
        x = x * scale
        Q, K, V = (
            torch.stack(torch.tensor(x @ W).chunk(count, dim=-1), dim=1)
            for W, count in [(Wq, heads), (Wk, kv_heads), (Wv, kv_heads)]
        )
        out = torch.nn.functional.scaled_dot_product_attention(Q, K, V, enable_gqa=True)
        expected = torch.cat(out.unbind(dim=1), dim=-1).numpy() @ Wo
        assert_close(multi_head(x, Wq, Wk, Wv, Wo, heads, kv_heads), expected)


def test_rope_is_a_power_of_one_rotation():
    rope = reference("rope")
    for case in inputs("rope"):
        x, _, base = case.values()
        n, d = x.shape[-2:]
        generator = np.kron(np.diag(np.geomspace(1, 1 / base, d // 2 + 1)[:-1]), [[0, -1], [1, 0]])
        turn = scipy.linalg.expm(generator)
        for offset in (0, case["offset"], 1_000_003):
            rows = [x[..., t, :] @ np.linalg.matrix_power(turn, offset + t).T for t in range(n)]
            assert_close(rope(x, offset, base), np.stack(rows, axis=-2), atol=1e-7)


@pytest.mark.parametrize("scale", [1, 1000])
def test_kv_cache_equals_one_causal_pass_of_torch(torch, scale):
    cache = reference("kv_cache", "KVCache")()
    for case in inputs("kv_cache"):
        Q, K, V, pieces = case.values()
        Q = Q * scale
        tensors = map(torch.tensor, (Q, K, V))
        expected = torch.nn.functional.scaled_dot_product_attention(*tensors, is_causal=True)
        assert_close(np.vstack([cache.attend(Q[a:b], K[a:b], V[a:b]) for a, b in pieces]), expected)
        cache.reset()


def test_nucleus_is_the_best_of_the_smallest_sets_that_reach_p():
    nucleus = reference("sample_top_p", "nucleus")
    for case in (case for case in inputs("sample_top_p") if len(case["logits"]) <= 8):
        logits, temperature, p = case.values()
        probs = scipy.special.softmax(logits / temperature)
        tokens = range(len(logits))
        subsets = [list(s) for n in tokens for s in itertools.combinations(tokens, n + 1)]
        enough = [s for s in subsets if probs[s].sum() >= p]
        kept = min(enough, key=lambda s: (len(s), -logits[s].sum(), s))
        assert_close(nucleus(**case), np.isin(tokens, kept) * probs / probs[kept].sum())
        assert_close(nucleus(logits, temperature, 1), probs)
        assert_close(nucleus(logits, 0, p), nucleus(logits, 1e-6, 1e-6))


def test_draws_follow_the_nucleus():
    logits = np.log([0.15, 0.05, 0.5, 0.3])
    draws = reference("sample_top_p")(logits, 1, 0.9, 9500, np.random.default_rng(0))
    counts = np.bincount(draws, minlength=4)
    assert counts[1] == 0
    assert scipy.stats.chisquare(counts[[0, 2, 3]], [1500, 5000, 3000]).pvalue > 1e-6


def test_the_check_of_draws_accepts_fair_ones_and_no_others():
    check = runpy.run_path(str(ROOT / "cases" / "sample_top_p.py"))["fair_draws"]
    chances = [0.1, 0, 0.6, 0.3]

    def verdict(first, second):
        actual = {"first": list(first), "second": list(second), "same seed": list(first)}
        return check({"n": 1000}, {"chances": chances}, actual)

    rng = np.random.default_rng(0)
    for _ in range(100):
        fair = rng.choice(4, (2, 1000), p=chances)
        assert verdict(*fair.tolist()) is True
    assert "not independent" in verdict(*np.sort(fair).tolist())
    assert "same draws" in verdict(fair[0], fair[0])
    assert "outside the nucleus" in verdict(*rng.choice(4, (2, 1000)).tolist())
    assert "its chance is" in verdict(*rng.choice([0, 2, 3], (2, 1000)).tolist())


def every_sequence(table, eos, max_len):
    """The score of each sequence that is finished, or is max_len long."""
    scores = {}
    for prefix, logprobs in table.items():
        start = sum(table[prefix[:i]][token] for i, token in enumerate(prefix))
        for token, logprob in enumerate(logprobs):
            if len(prefix) + 1 == max_len or (token == eos and len(prefix) < max_len):
                scores[(*prefix, token)] = start + logprob
    return scores


def test_beam_search_agrees_with_filtering_every_sequence():
    search = reference("beam_search")
    for case in inputs("beam_search"):
        table, _, _, max_len, eos = case.values()
        # A beam of 1000 drops nothing, and so finds the best of all sequences.
        for width in (1, case["width"], 1000):
            beam = [()]
            for length in range(1, max_len + 1):
                scores = every_sequence(table, eos, length)
                alive = sorted(s for s in scores if s[: length - 1] in beam)
                beam = sorted(alive, key=scores.get, reverse=True)[:width]
            found = search(lambda tokens, table=table: table[tuple(tokens)], width, max_len, eos)
            assert found == (list(beam[0]), scores[beam[0]])


def test_bpe_agrees_with_rewriting_bracketed_text():
    learn_merges, encode = reference("bpe", "learn_merges"), reference("bpe", "encode")
    traps = [{"text": text, "count": 3, "new_text": text} for text in ("", "a", "aaa")]
    for case in inputs("bpe") + traps:
        text, new_text = (re.sub("(.)", r"<\1>", case[key]) for key in ("text", "new_text"))
        merges = []
        while len(merges) < case["count"]:
            pairs = sorted(re.findall("(?=<([^>]+)><([^>]+)>)", text))
            if len(set(pairs)) == len(pairs):
                break
            left, right = max(pairs, key=pairs.count)
            merges.append((left, right))
            old, new = f"<{left}><{right}>", f"<{left}{right}>"
            text, new_text = text.replace(old, new), new_text.replace(old, new)
        assert learn_merges(case["text"], case["count"]) == merges
        assert encode(case["new_text"], merges) == re.findall("<([^>]+)>", new_text)
