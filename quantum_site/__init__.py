"""Wiring: settings, URLs, Celery, ASGI and the `quantum` command."""
