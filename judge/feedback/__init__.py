"""Explains a failure as a tutor would."""
