"""Editorials and primers. Their code comes from solution files, and their figures from runs."""
