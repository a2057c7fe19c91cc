"""The web adapter: pages that play through the public API."""
