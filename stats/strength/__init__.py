"""Spillestyrke: what a player's own bids and cards give away against the search."""
