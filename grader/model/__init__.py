"""The records that pass between the other packages, in the order that they come to exist:

values -> exercise -> program (with its scripts and policy) -> outcome -> result
"""
