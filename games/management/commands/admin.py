from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.problems import Problem
from games.services.accounts import display_names
from games.services.upkeep import moderation


class Command(BaseCommand):
    help = "Let a player into the admin pages."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the player's name")
        parser.add_argument("--revoke", action="store_true", help="shut them out again")

    def handle(self, *args: Any, name: str, revoke: bool, **options: Any) -> str:
        try:
            account = display_names.named(name)
        except Problem as problem:
            raise CommandError(f"{problem.detail} `quantum adduser NAME EMAIL` makes an account.") from None
        moderation.set_admin(account, is_admin=not revoke)
        if revoke:
            return f"{account.name} is not an admin."
        return f"{account.name} is an admin, and can sign in at {settings.QUANTUM_URL}/admin/"
