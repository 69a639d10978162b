"""The real table, set for a lesson or a puzzle. It is given no hidden card."""
