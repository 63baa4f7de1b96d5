"""One module for each command, imported only when that command runs.

cli.py calls its `run` with the parsed options, and exits with what that returns. `grade list` is
listing.py, and `grade class` is whole_class.py. Three modules are no command: head_start.py starts
the warm parent early, keys.py reads keys for watch.py, and in_pytest.py serves `pytest --grade`.
"""
