"""Makes the files in `weights` by seeded self-play. The site itself never imports this."""
