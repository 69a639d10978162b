"""The search's inner loops, which Numba compiles. Importing any of them loads Numba."""
