"""Fair deals: the match record, `verify`, and the page on which a seed can be checked."""
