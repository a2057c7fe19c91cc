"""How news reaches players: their feeds, the outbox and webhooks."""
