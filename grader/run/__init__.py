"""A submission to plain values, in a process of its own. See runner.py for the processes."""
