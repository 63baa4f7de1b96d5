"""eigengrade. Data flows one way: course -> run -> judge -> report."""

__version__ = "0.1.0"
