#!/usr/bin/env python3
"""Accepts every input: the problem came with no description of its inputs."""

import sys

if __name__ == "__main__":
    sys.exit(42)
