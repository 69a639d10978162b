"""The database engine for Postgres."""
