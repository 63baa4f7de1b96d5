"""Small edits of Python code: repairs for a learner's, and mutants for a reference.

sites.py finds the places in a tree, each family in families.py proposes edits there, and
switches.py compiles many of them at once.
"""
