def beam_search(next_logprobs, width, max_len, eos):
    beam = [([], 0.0)]
    for _ in range(max_len):
        candidates = []
        for tokens, score in beam:
            if tokens and tokens[-1] == eos:
                continue
            for token, logprob in enumerate(next_logprobs(list(tokens))):
                candidates.append((tokens + [token], score + float(logprob)))
        if not candidates:
            break
        candidates.sort(key=lambda c: (-c[1], c[0]))
        beam = candidates[:width]
    return beam[0]
