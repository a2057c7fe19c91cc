"""The server: accounts, games and their clocks, and the adapters through which people play."""
