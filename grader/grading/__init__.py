"""The one grading path, which every command and the Python API go through.

session.py prepares a course's exams, and grader.py grades one learner's files on them: choosing.py
picks the file, sharing.py saves forks, and needs.py sees that a mistake costs points once.
"""
