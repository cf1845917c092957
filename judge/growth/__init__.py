"""Runs a solution on growing inputs, and tells how its cost grows."""
