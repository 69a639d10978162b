"""The help pages, the FAQ and the related games, and the admin in which editors keep them."""
