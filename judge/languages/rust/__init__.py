"""Rust, through rustc."""
