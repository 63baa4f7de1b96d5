"""Finds the faulty line, by trying small edits of the learner's own code.

search.py has a worker try the edits, in the order of stages.py, and judges what comes back.
ranking.py orders those that pass, and places.py turns the best into suspects.
"""
