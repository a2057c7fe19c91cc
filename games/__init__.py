"""The server: accounts, games and their clocks, with three doors onto the same services."""
