"""What can be told from Python source without running it. The grader and the workers share it."""
