"""The server's speed, each figure a ratio within one run. docs/speed.md has the results."""
