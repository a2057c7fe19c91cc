from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "quantum_site"

    def ready(self) -> None:
        # Services wake workers through Celery's default app, which this sets.
        import_module("quantum_site.celery")
