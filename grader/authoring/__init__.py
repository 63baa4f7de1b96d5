"""What instructors do with a course: prove it, and export it."""
