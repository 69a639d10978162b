"""The table as the player sees it. It reads a round, writes nothing, and holds no hidden card."""
