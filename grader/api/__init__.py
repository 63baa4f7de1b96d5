"""The Python API. Two processes take part, and only JSON passes between them:

    the learner's (functions.py, client.py) --- the helper (helper.py, service.py) --- workers

The learner's process never holds a reference or a hidden case. It turns live definitions into a
notebook, which the helper grades like any other. messages.py has the records that pass between the
two, and grade_result.py shows the reply.

capture.py makes that notebook. A name is bound by the learner's own statement from history.py if
replaying.py finds that it would give the same value, and otherwise by a pickle from copying.py.
sourceless.py applies `forbid` to a function whose source is lost.
"""
