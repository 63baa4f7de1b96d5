"""Whose files are whose. Each layout has a parser, and `choose` picks one for a whole download."""
