"""Small edits of Python code: repairs for a learner's, and mutants for a reference."""
