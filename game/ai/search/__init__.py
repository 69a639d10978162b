"""Svær's compiled search. Importing anything here loads Numba, so web processes never do."""
