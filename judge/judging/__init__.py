"""A submission in; the result of each case out."""
