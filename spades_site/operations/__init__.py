"""What keeps a public site up: limits, the health check, the overview and backups."""
