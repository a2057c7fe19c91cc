"""The host's door: Django's admin, on the same services as the others."""
