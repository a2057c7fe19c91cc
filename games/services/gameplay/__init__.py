"""Making games and playing them, under one lock. Start at `locking` and `play`."""
