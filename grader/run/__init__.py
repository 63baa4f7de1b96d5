"""Runs a program on scripts under a policy, in a process of its own. It knows no exercise.

Start at runner.py, which says which processes there are. protocol.py has what they say.
A Task becomes requests (attempt.py) to a worker (forked.py or spawned.py). supervisor.py holds that
worker to its limits and reads its replies (decoding.py), which make a Run.
"""
