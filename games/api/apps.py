from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "games.api"

    def ready(self) -> None:
        from games.api.streams.hub import hub
        from games.services.notifications.feed import published

        # Workers do this too, since their news must reach the web processes' streams.
        published.connect(hub.announce)
