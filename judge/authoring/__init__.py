"""What an author of problems does: write test data, and verify a problem."""
