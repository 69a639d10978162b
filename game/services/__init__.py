"""Every write to a match. A service takes the match's current round, with the match loaded."""
