"""Whose files are whose: a download's entries to a `Split`, which lists them by owner.

Each platform's module parses that platform's file names, and plain.py reads downloads that no
platform named. Start at choose.py, which tries them and picks one for the whole download.
"""
