import heapq


def beam_search(next_logprobs, width, max_len, eos):
    def expand(cost, seq):
        if seq[-1:] == (eos,):
            yield cost, seq
        else:
            for token, lp in enumerate(next_logprobs(list(seq)).tolist()):
                yield cost - lp, seq + (token,)

    beam = [(0.0, ())]
    for _ in range(max_len):
        beam = heapq.nsmallest(width, (c for item in beam for c in expand(*item)))
    cost, seq = beam[0]
    return list(seq), -cost
