"""Runs a program on scripts under a policy, in a process of its own. It knows no exercise.

Start at runner.py, which says which processes there are. protocol.py has what they say.
"""
