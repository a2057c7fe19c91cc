"""The commands that a mail can give, by subject."""
