"""Records the calls of a run, and makes a tree, counts, advice and pictures of them."""
