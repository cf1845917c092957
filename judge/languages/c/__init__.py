"""C, through gcc or clang. It takes programs only."""
