"""What the server does, whichever door asks."""
