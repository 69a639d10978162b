"""Lær: the course, the puzzles and Dine fejl, all on the real table."""
