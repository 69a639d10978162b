"""The puzzles that ship with the site, and how they are mined. It knows nothing of Django."""
