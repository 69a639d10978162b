"""What the site keeps about a player and for how long, and moving it to another browser."""
