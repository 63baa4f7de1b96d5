def beam_search(next_logprobs, width, max_len, eos):
    beam = [(0.0, [])]
    for i in range(max_len):
        candidates = []
        for cost, tokens in beam:
            if tokens != [] and tokens[-1] == eos:
                continue
            logprobs = next_logprobs(tokens)
            for token in range(len(logprobs)):
                candidates.append((cost - logprobs[token], tokens + [token]))
        if len(candidates) == 0:
            break
        candidates.sort()
        beam = candidates[:width]
    best_cost, best_tokens = beam[0]
    return best_tokens, float(-best_cost)
