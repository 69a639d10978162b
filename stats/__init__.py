"""Statistik, the archive and the day's comparison. Reads game; game never imports it."""
