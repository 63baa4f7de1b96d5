import numpy as np


def softmax(scores):
    exps = np.exp(scores - np.max(scores, axis=-1, keepdims=True))
    return exps / np.sum(exps, axis=-1, keepdims=True)


def split_heads(array, count):
    return np.stack(np.split(array, count, axis=-1))


def multi_head(x, Wq, Wk, Wv, Wo, heads, kv_heads):
    owner = np.arange(heads) // (heads // kv_heads)
    queries = split_heads(x @ Wq, heads)
    keys = split_heads(x @ Wk, kv_heads)[owner]
    values = split_heads(x @ Wv, kv_heads)[owner]
    size = queries.shape[-1]
    weights = softmax(queries @ np.swapaxes(keys, -1, -2) / np.sqrt(size))
    merged = np.concatenate(weights @ values, axis=-1)
    return merged @ Wo
