"""What runs beside learner code. The grader trusts nothing that it says."""
