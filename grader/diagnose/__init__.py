"""Says why a submission failed, and where. Nothing here can change a score.

trials.py turns a run into evidence, and detectors.py offers it to each detector until one gives a
diagnosis. chance.py keeps a coincidence from counting as one. repair/ looks for the faulty line.
"""
