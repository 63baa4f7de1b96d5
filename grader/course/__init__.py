"""Files on disk to typed exercises and submissions."""
