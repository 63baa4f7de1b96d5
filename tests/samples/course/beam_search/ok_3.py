import numpy as np


def beam_search(next_logprobs, width, max_len, eos):
    seqs, scores = [[]], np.zeros(1)
    step = 0
    while step < max_len and not all(eos in s for s in seqs):
        pool, parts = [], []
        for i in range(len(seqs)):
            if eos in seqs[i]:
                pool.append(seqs[i])
                parts.append(scores[i:i + 1])
            else:
                lp = next_logprobs(seqs[i][:])
                pool.extend(seqs[i] + [t] for t in range(len(lp)))
                parts.append(scores[i] + lp)
        totals = np.concatenate(parts)
        # The pool stays in lexical order, so a stable sort settles ties.
        keep = np.sort(np.argsort(-totals, kind="stable")[:width])
        seqs, scores = [pool[i] for i in keep], totals[keep]
        step += 1
    best = int(np.argmax(scores))
    return seqs[best], float(scores[best])
