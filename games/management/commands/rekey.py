from typing import Any

from django.core.management import BaseCommand

from games.services.upkeep import secret_key


class Command(BaseCommand):
    help = "Accept the present secret key in place of the one that the database was made with."

    def handle(self, *args: Any, **options: Any) -> str:
        secret_key.adopt_key()
        return "The key is accepted. Restart every process with it. Browsers must sign in again; API tokens still work."
