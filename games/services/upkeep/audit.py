"""Checking stored games against the installed code. It only reads, so it is safe beside a running server."""

from collections.abc import Iterator

from games.models import Game
from games.models.games import FORMAT_VERSION
from games.services.gameplay import history
from rules import RULES_VERSION
from rules.record import Mismatch, dice_of, replay


def game_ids() -> Iterator[str]:
    """Every game's id, in short queries, so that no transaction stays open while games are replayed."""
    last = ""
    while batch := list(Game.objects.filter(pk__gt=last).order_by("pk").values_list("pk", flat=True)[:1000]):
        yield from batch
        last = batch[-1]


def fault_of(game_id: str) -> str | None:
    """How the game differs from its own record, if it does."""
    try:
        _check(Game.objects.get(pk=game_id))
    except Mismatch as mismatch:
        return str(mismatch)
    except (ValueError, LookupError, TypeError, AssertionError) as error:
        return f"It cannot be read: {type(error).__name__}: {error}"
    return None


def _check(game: Game) -> None:
    if game.format_version != FORMAT_VERSION:
        raise Mismatch(f"It is stored in format {game.format_version}, and this code reads {FORMAT_VERSION}.")
    if game.position is None:
        if game.status in ("playing", "finished"):
            raise Mismatch("It has started, and has no position.")
        return
    if (stored := game.submissions.filter(number__lte=game.version).count()) != game.submission_count:
        raise Mismatch(f"It is at version {game.version}, and its log has {stored} submissions.")
    if len(game.turns.filter(number__lte=game.turn)) != game.turn + 1:
        raise Mismatch(f"It is in turn {game.turn}, and some turn is missing from its history.")
    record = history.record_of(game)
    if (len(record.dice), len(record.draws)) != (game.rolls, game.draws):
        raise Mismatch("Its count of rolls or draws is not its log's, so its next dice would be wrong.")
    if game.status == "playing" and game.waiting_color != getattr(game.position.waiting, "player", None):
        raise Mismatch("Its clock waits on another seat than its position does.")
    try:
        replay(record, dice_of(record, [game.seed, *(each.seed for each in game.resumptions)]))
    except Mismatch as mismatch:
        if game.rules_version == RULES_VERSION:
            raise
        raise Mismatch(f"{mismatch} It began under rules version {game.rules_version}.") from None
