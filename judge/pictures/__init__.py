"""Draws values, as text for a terminal and as SVG. No I/O."""
