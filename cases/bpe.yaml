format: 1
title: Byte-Pair Encoding
difficulty: medium
topic: Transformers and decoding
minutes: 30-40
statement: |
  Tokens are strings. A text starts as one token for each character; a space is a character like
  any other, and there is no splitting into words. To **merge** a pair `(left, right)`, scan the
  tokens from the start and join each `left` that is followed by `right`. No token is used twice, so
  `a a a` becomes `aa a`.

  `learn_merges(text, count)` returns a list of `(left, right)` tuples. Up to `count` times:

  1. Count the pairs of neighbouring tokens, at every position: `a a a` holds `(a, a)` twice.
  2. If no pair occurs at least twice, stop.
  3. Record the most frequent pair, and merge it. In a tie, take the tuple `(left, right)` that is
     smallest by Python's `<`.

  `encode(text, merges)` returns the list of tokens of any text. Start from its characters, and
  merge each pair of `merges` in turn, **in the order learned**. A character that training never
  saw stays a token of its own. Either text may be empty, and `count` may be 0.

  **Why it matters.** Most language models read text through this. Common words become one token
  and rare ones fall into pieces, so no word is unknown. Real tokenizers start from bytes.
hints:
  - Write one helper that merges one pair in a list of tokens. Both functions call it, and learning counts afresh after each merge.
  - Keep the tokens as a list of strings, since `str.replace` cannot see where tokens end. `Counter(zip(tokens, tokens[1:]))` maps each pair to its count.
  - 'The best pair is `min(counts, key=lambda pair: (-counts[pair], pair))`. To merge it, walk an index along the tokens, moving on by 2 after a match and by 1 otherwise.'
function: [learn_merges, encode]
run: |
  merges = learn_merges(text, count)
  return {"merges": list(merges), "tokens": encode(new_text, merges)}
generate: inputs

cases:
  - name: Two merges by hand
    input: {text: abcabcab, count: 2, new_text: cabcab}
    expected: {merges: [!tuple [a, b], !tuple [ab, c]], tokens: [c, abc, ab]}
    explanation: >-
      (a, b) occurs three times, which leaves ab c ab c ab. There (ab, c) and (c, ab) both occur
      twice, and the first is smaller.
  - name: Overlapping pairs
    input: {text: aaa, count: 1, new_text: aaaaa}
    expected: {merges: [!tuple [a, a]], tokens: [aa, aa, a]}
  - name: A tie between pairs
    input: {text: zyzyabab, count: 1, new_text: zyab}
    expected: {merges: [!tuple [a, b]], tokens: [z, y, ab]}
  - name: A tie compares tuples, not joined text
    input: {text: ab1ab2abc3abc4az5az, count: 2, new_text: abcaz}
    expected: {merges: [!tuple [a, b], !tuple [a, z]], tokens: [ab, c, az]}
  - name: No pair repeats
    input: {text: abcab, count: 5, new_text: abc}
    expected: {merges: [!tuple [a, b]], tokens: [ab, c]}
  - name: Merges apply in the order learned
    run: &encoding |
      return encode(text, merges)
    input: {text: abc, merges: [!tuple [b, c], !tuple [a, b]]}
    expected: [a, bc]
  - name: A pair is two whole tokens
    run: *encoding
    input: {text: abcbcd, merges: [!tuple [a, b], !tuple [c, d], !tuple [b, c]]}
    expected: [ab, c, b, cd]
  - name: Spaces and unseen characters
    input: {text: "to be or to be", count: 4, new_text: " to bé, to be "}
  - name: No merges asked for
    input: {text: abab, count: 0, new_text: ab}
    expected: {merges: [], tokens: [a, b]}
  - name: Empty text
    input: {text: "", count: 3, new_text: ""}
    expected: {merges: [], tokens: []}
    hint: You fail only on an empty text, which has no tokens and no pairs.
  - name: A sentence
    hidden: true
    input:
      text: "the thin thief thinks that these things are his, and then he hisses"
      count: 12
      new_text: "this thing hisses at the other thieves"

mistakes:
  - name: broke ties by first appearance
    hint: In a tie you take the pair that appears first, but the smallest tuple should win.
    replace: {"(-counts[pair], pair)": "-counts[pair]"}
  - name: merged pairs that occur once
    hint: You go on to merge pairs that occur only once; learning should stop there.
    replace: {">= 2": ">= 1"}
