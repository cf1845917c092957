"""Python 3, through the interpreter that runs the judge."""
