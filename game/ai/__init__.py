"""The computer players. They see a `View`, never a deal.

The modules at the top, and `reasons`, are the doors that the rest of the site may use.
"""
