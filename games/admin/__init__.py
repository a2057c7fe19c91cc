"""The host's adapter: Django's admin, on the same services as the others."""
