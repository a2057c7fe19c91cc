"""What the host's own tools ask the server: whether it is alive and ready, and its metrics."""
