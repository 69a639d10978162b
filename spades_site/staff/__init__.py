"""Staff's login and accounts, and the admin's own titles."""
