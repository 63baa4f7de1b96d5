def join_pair(pieces, left, right):
    stack = []
    for piece in pieces:
        if stack and stack[-1] == left and piece == right:
            stack[-1] = left + right
        else:
            stack.append(piece)
    return stack


def learn_merges(text, count):
    pieces = [c for c in text]
    learned = []
    while len(learned) < count:
        seen = {}
        for i in range(len(pieces) - 1):
            pair = (pieces[i], pieces[i + 1])
            seen[pair] = seen.get(pair, 0) + 1
        winner = None
        most = 1
        for pair in sorted(seen):
            if seen[pair] > most:
                winner = pair
                most = seen[pair]
        if winner is None:
            break
        learned.append(winner)
        pieces = join_pair(pieces, winner[0], winner[1])
    return learned


def encode(text, merges):
    pieces = [c for c in text]
    for left, right in merges:
        pieces = join_pair(pieces, left, right)
    return pieces
