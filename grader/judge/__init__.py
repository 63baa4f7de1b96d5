"""Plain values to a result. Pure: no I/O, no processes, no styling."""
