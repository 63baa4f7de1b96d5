"""The one grading path, which joins course, run and judge."""
