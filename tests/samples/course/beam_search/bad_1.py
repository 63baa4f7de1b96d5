def beam_search(next_logprobs, width, max_len, eos):
    beam = [(0.0, [])]
    for step in range(max_len):
        pool = []
        for score, seq in beam:
            if len(seq) > 0 and seq[-1] == eos:
                pool.append((score, seq))
            else:
                lp = next_logprobs(seq)
                pool += [(score + lp[t], seq + [t]) for t in range(len(lp))]
        beam = sorted(pool, reverse=True)[:width]
    score, seq = beam[0]
    return seq, float(score)
