"""Outcomes to a result. Pure: no I/O, no processes, no styling.

forms.py puts two values in a common form, align.py finds the right answer nearest to the submitted
one, differences.py compares them entry by entry, compare.py says so, and verdict.py adds it all up.
"""
