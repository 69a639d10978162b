"""Svær: a race between the moves, each simulated on layouts of the unseen cards.

`outcomes` and `hidden_cards` are plain Python. The rest loads NumPy and Numba, so a web process
imports it only where there are no workers and it has to think for itself.
"""
