"""Runs a lab or an exam: who takes part, what they submit, and the queue that judges it."""
