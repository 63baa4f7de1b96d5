"""Finds the faulty line, by trying small edits of the learner's own code."""
