def beam_search(next_logprobs, width, max_len, eos):
    def expand(score, seq):
        if seq[-1:] == [eos]:
            return [(score, seq)]
        lp = next_logprobs(seq)
        return [(score + lp[t], seq + [t]) for t in range(len(lp))]

    beams = [(0.0, [])]
    for step in range(max_len):
        pool = [c for score, seq in beams for c in expand(score, seq)]
        beams = sorted(pool, key=lambda c: (-c[0], c[1]))[:width]
    done = [b for b in beams if b[1][-1] == eos]
    score, seq = (done or beams)[0]
    return seq, float(score)
