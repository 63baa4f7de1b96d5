"""A course's files to typed exercises.

folder.py finds the course, and course.py lists and loads its exercises. A case file passes through
yaml_reader.py, yaml_parser.py and schema.py to case_file.py, and loading.py has the other modules
here fill in its parts.
"""
