"""What keeps learner code in. docs/safety.md gives the threats and the gaps."""
