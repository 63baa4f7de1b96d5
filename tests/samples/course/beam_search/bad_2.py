def finished(tokens, eos):
    return bool(tokens) and tokens[-1] == eos


def beam_search(next_logprobs, width, max_len, eos):
    beam = [{"tokens": [], "score": 0.0}]
    for _ in range(max_len):
        options = []
        for hyp in beam:
            if finished(hyp["tokens"], eos):
                options.append(hyp)
                continue
            for token, lp in enumerate(next_logprobs(hyp["tokens"])):
                options.append({"tokens": hyp["tokens"] + [token], "score": hyp["score"] + lp})
        options.sort(key=lambda hyp: -hyp["score"])
        beam = options[:width]
    return beam[0]["tokens"], float(beam[0]["score"])
