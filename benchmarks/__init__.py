"""Measures the judge, each figure against a baseline in the same run. See docs/performance.md."""
