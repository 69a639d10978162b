"""Gennemgang: a finished round with open hands, the coach's verdicts, and a match's chart."""
