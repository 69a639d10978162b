"""Helpers that belong to no feature. They import nothing of the game but its rules."""
