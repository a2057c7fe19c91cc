"""Moving the bots, and the autopilot. They think outside the game's lock, and submit like anyone else."""

import logging
from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from games.models import Game, Seat
from games.models.log import Source
from games.problems import OrdersRefused, Problem
from games.services import fair_share
from games.services.gameplay.play import submit
from rules import bots
from rules.notation.scripts import script_of
from rules.orders import Order
from rules.position import Position
from rules.standing import plain_answer
from rules.submission import MOST_ORDERS

logger = logging.getLogger(__name__)

# A worker that dies while thinking leaves the game to another after this long.
LEASE = timedelta(seconds=20)


def move_bots() -> None:
    for game_id in fair_share.in_turn("bots", _due):
        if game := Game.objects.filter(pk=game_id, bot_due_at__lte=timezone.now()).first():
            _claim_and_move(game)


def _due() -> list[tuple[str, str]]:
    """A game is listed for each person in it. A running game always has one, since it ends when none is left."""
    seats = Seat.objects.filter(game__bot_due_at__lte=timezone.now(), account__isnull=False, retired="")
    waits = seats.order_by("game__bot_due_at", "number").values_list("account", "game")
    return [(fair_share.player(account_id), game_id) for account_id, game_id in waits]


def _level(seat: Seat) -> bots.Level:
    return seat.bot or "captain"


def _claim_and_move(game: Game) -> None:
    if Game.objects.filter(pk=game.pk, bot_due_at=game.bot_due_at).update(bot_due_at=timezone.now() + LEASE):
        try:
            _move(game)
        except Problem:
            logger.info("Game %s moved on while its bot was thinking", game.pk)
        except Exception:
            logger.exception("The bot in game %s could not move", game.pk)


def _move(game: Game) -> None:
    position, seat = game.position, game.waiting_seat
    if position is None or seat is None:
        return
    try:
        _submit(game, seat, _think(game, seat, position))
    except OrdersRefused as refused:
        logger.error("The bot in game %s gave an illegal order: %s", game.pk, refused.detail)
        _submit(game, seat, [plain_answer(position)])


def _think(game: Game, seat: Seat, position: Position) -> list[Order]:
    try:
        return bots.plan(_level(seat), position.copy(), autopilot=not seat.bot)
    except Exception:
        logger.exception("The bot in game %s failed at version %s", game.pk, game.version)
        return [plain_answer(position)]


def _submit(game: Game, seat: Seat, orders: Iterable[Order]) -> None:
    script = script_of(orders, MOST_ORDERS)
    source: Source = "bot" if seat.bot else "autopilot"
    submit(game_id=game.pk, player=seat.color, version=game.version, script=script, source=source)
