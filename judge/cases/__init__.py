"""Generates, validates, locks and caches test data, and decides whether an output is right."""
