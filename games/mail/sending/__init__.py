"""Draining the outbox. Delivery is at least once."""
