"""Running the server: background work, backups, moderation and closing accounts."""
