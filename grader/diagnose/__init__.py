"""Says why a submission failed, and where. Nothing here can change a score.

trials.py makes each case and its outcome a Trial, and sorts those into the Evidence: the failing
and the passing. detectors.py offers that to one detector after another, until one has a Diagnosis:

    known_mistakes.py  the answers are those of a wrong solution that the case file lists
    values.py          they are the right ones, rearranged (arrangement.py), put through a fixed
                       operation (arithmetic.py), or scaled or shifted (fitted.py)
    parts.py           the same, for each part of an answer such as (U, s, Vt)
    slips.py           rounding or form is wrong, perhaps on top of another mistake
    reruns.py          the code passes when it is run alone, on floats, or a row at a time
    exceptions.py      a common exception, in plain words
    outline.py         no return, NaN, one constant answer, or the wrong keys or shape

chance.py keeps a coincidence from counting. repair/ looks for the faulty line, after the verdict.
"""
