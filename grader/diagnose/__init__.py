"""Names the likely mistake behind a failure. detectors.py tries each kind of evidence in turn."""
