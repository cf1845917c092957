"""Joins a function to the driver and the runtime that the judge itself uses, one module a language.

Those write results to descriptor 3. In a joined program they go to standard output, and prints go
to standard error.
"""
