"""The web door: pages that play through the public API."""
