"""ICPC problem packages, in and out."""
