"""Turns an ICPC package, or a plain folder of cases, into a raw problem. See docs/import.md."""
