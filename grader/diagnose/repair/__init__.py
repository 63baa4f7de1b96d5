"""Finds the faulty line, by trying small edits of the learner's own code.

A worker lists and runs the edits, since only it may parse that code. search.py asks for them in the
order of stages.py, and judges what comes back; influence.py tells it which lines to skip.
ranking.py orders the edits that pass, and places.py turns the best into Suspects for the report.
"""
