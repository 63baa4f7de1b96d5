"""Joins an exercise to the runner, which knows only programs, scripts and policies.

preparing.py makes an Exam, by running the instructor's programs (trusted.py) for the generated
cases and the answers. exam.py runs any program on an Exam's cases, and checks.py custom checks.
"""
