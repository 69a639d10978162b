"""Checks a match record against its seed and the rules. It needs no database."""
