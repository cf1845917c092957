"""Types, their values, the text format and bounds.

Problem scripts and exported packages get copies of these modules. So they keep to Python 3.9, and
import only the standard library, each other and the message values.
"""
