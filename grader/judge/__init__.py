"""Turns what a run returned into statuses and scores. Pure: no I/O, no processes, no styling.

An expected and an actual answer pass through these, in order:

    forms.py        puts both in one form: plain lists and dicts, or NumPy's arrays if large
    align.py        picks the right answer nearest to the actual one (pairing.py, for any order)
    differences.py  compares the two entry by entry, with the tolerances of values.py
    compare.py      makes the differences a Mismatch, with a message and a share of the points
    verdict.py      adds up an exercise's cases, and withholds what a hidden case would give away

misfits.py works before any of that: it refuses a rule that does not fit its own expected answer.
"""
