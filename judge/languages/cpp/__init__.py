"""C++, through g++ or clang++."""
