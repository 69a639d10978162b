"""Fits and measures the computer players. Only commands and benchmarks import this."""
