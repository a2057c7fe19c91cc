"""A database backend: SQLite, for a server with many threads."""
