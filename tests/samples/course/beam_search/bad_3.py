def beam_search(next_logprobs, width, max_len, eos):
    beam = [([], 0.0)]
    for _ in range(max_len):
        new = [(s, p) for s, p in beam if s[-1:] == [eos]]
        for s, p in beam:
            if s[-1:] != [eos]:
                new.extend((s + [t], p + float(lp)) for t, lp in enumerate(next_logprobs(s)))
        beam = sorted(new, key=lambda c: (-c[1], c[0]))[:width]
    done = [c for c in beam if c[0][-1] == eos]
    return done[0] if done else beam[0]
