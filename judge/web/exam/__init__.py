"""The pages and routes of `judge host`."""
