"""The real table, set for a lesson or a puzzle. It is given the viewer's own cards and no others."""
