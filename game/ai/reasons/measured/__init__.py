"""Reasons whose cause the search has measured. Importing its modules loads Numba."""
