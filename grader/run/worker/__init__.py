"""What runs beside learner code. The grader trusts nothing that it says.

start.py makes a worker, and session.py answers its requests: loading.py runs a program's modules
(through cells.py and top_level.py), calling.py runs a script, and encoding.py packs the answer.
"""
