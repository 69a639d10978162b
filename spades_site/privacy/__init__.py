"""Fair deals, moving a player to another browser, and what the site keeps about one."""
