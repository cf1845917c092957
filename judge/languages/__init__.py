"""Turns a source file into a program, and runs it. See docs/languages.md."""
