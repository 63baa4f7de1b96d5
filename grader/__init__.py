"""eigengrade. Data flows one way: course -> run -> judge -> report."""

__version__ = "0.1.0"

COMMANDS = "list", "show", "watch", "init", "reset", "new", "check", "export", "class"
