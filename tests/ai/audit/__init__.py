"""Holds a reason against what happens when both moves are played on.

Nothing here uses the code that chooses reasons. The search supplies fresh layouts and a player for
each seat. The tricks, the score and the events are worked out by the plain rules.
"""
