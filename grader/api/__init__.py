"""The Python API. Two processes take part, and only JSON passes between them:

    the learner's (functions.py, client.py) --- the helper (helper.py, service.py) --- workers

The learner's process never holds a reference or a hidden case. It turns live definitions into a
notebook (capture.py, history.py, copying.py), which the helper grades like any other.
"""
