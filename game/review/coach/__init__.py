"""The coach. It judges a move from the mover's view alone, and knows nothing of Django."""
