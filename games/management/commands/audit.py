from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.models import Game
from games.services.upkeep import audit


class Command(BaseCommand):
    help = "Load every stored game on the installed code, replay its record, and name any that differ."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("games", nargs="*", metavar="GAME", help="games' ids (default: all)")

    def handle(self, *args: Any, games: list[str], **options: Any) -> str:
        if unknown := set(games) - set(Game.objects.filter(pk__in=games).values_list("pk", flat=True)):
            raise CommandError(f"There is no game {min(unknown)}.")
        checked = differ = 0
        total = len(games) or Game.objects.count()
        for game_id in tqdm(games or audit.game_ids(), total=total, unit="game", leave=False, disable=None):
            checked += 1
            if fault := audit.fault_of(game_id):
                differ += 1
                self.stdout.write(f"{game_id}: {fault}")
        if differ:
            raise CommandError(f"Games that differ: {differ} of {checked}.")
        return f"Games checked: {checked}. None differs from its record."
