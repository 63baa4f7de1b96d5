"""Small edits of Python code: repairs for a learner's, and mutants for a reference.

    sites.py     a tree, and what a run showed of it, to Sites: the nodes that can be edited
    families.py  a Site and a Family to Edits
    switches.py  many Edits to one tree, in which each can be turned on without compiling again

A family is a function that takes a Site, and yields whatever might stand in its place. It changes
no node. The families are in arithmetic.py, calls.py, indexing.py, names.py, state.py,
statements.py, steps.py and ties.py, and each of those ends with a table of its own. They make their
trees with building.py, and flow.py tells which statements feed which.
"""
