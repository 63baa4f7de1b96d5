"""A result to each output format.

text.py, summary.py and screen.py make the styled lines of lines.py, and terminal.py writes them.
Each format for a program, such as as_json.py or junit.py, has a `render` that returns a string.
"""
