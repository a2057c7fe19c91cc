"""Putting a row of the outbox into words."""
