"""Turns a source file into a program, and runs it. docs/languages.md shows how to add a language."""
