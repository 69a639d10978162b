"""The `spades` command, which starts the site's servers."""
