"""The webhook adapter: each player's feed, posted to addresses of their own."""
