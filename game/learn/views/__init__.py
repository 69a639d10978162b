"""The addresses of Lær. Each table has the same few, which `exercises.py` answers."""
