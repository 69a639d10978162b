"""The table as one seat sees it, turned so that the viewer is seat 0, at the bottom.

It is made of plain values: the viewer's own cards and what all can see. It imports no model and no
deal, so it has no place for a hidden card. `game.views.tables` makes it from a `Pov`.
"""
