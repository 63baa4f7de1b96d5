"""What a reader sees: a `Result` in each output format, and an exercise's statement.

For people, text.py makes the report as `Line`s of styled text (lines.py), and terminal.py writes
them. It draws on code.py for the failing call, answers.py for expected beside actual, rules.py for
the tolerance and suspects.py for the faulty line. summary.py (many exercises), screen.py
(`grade watch`) and as_html.py (a notebook) arrange the same pieces in other ways.

For programs, as_json.py, junit.py, github.py and gradescope.py each have a `render` that returns a
string. statement.py and as_markdown.py show an exercise, and not a result.
"""
