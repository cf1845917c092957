"""Loads problems from banks. docs/problem-format.md describes the files."""
