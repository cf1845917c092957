"""Drives the native runner. docs/sandbox.md says what each tier promises."""
