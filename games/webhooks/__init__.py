"""The webhook door: each player's feed, posted to addresses of their own."""
