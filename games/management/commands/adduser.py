from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import transaction

from games.problems import Problem
from games.services.accounts import addresses, sign_up, tokens


class Command(BaseCommand):
    help = "Make a verified account, and print an API token for it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("email")

    def handle(self, *args: Any, name: str, email: str, **options: Any) -> str:
        call_command("migrate", verbosity=0)
        try:
            with transaction.atomic():
                account = sign_up.create_account(name=name, address=addresses.get_or_create(email))
                return tokens.issue(account=account, label="made by the host")[1]
        except Problem as problem:
            raise CommandError(problem.detail) from None
