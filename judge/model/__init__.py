"""Types, values, the text format, limits, verdicts and reports. No I/O."""
