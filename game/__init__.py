"""The game: its rules, its computer players, and the matches that visitors play."""
