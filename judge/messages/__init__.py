"""What the judge tells people, as values, and the catalogs that put those into words."""
