"""A download of submissions to a folder of results."""
