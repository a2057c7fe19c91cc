"""Who the players are, how they prove it, and what they prefer."""
