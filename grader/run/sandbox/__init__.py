"""What keeps learner code in. docs/safety.md gives the threats and the gaps.

confinement.py puts the parts together: landlock.py or else jail.py for files, and seccomp.py with
the table in syscalls.py for all else. kernel.py makes the calls.
"""
