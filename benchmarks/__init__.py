"""Measurements of the running site. docs/benchmarks.md has the commands and the results."""
