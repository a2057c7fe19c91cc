"""Moving the bots, and the autopilot. They think outside the game's lock, and submit like anyone else."""

import logging
from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Min, QuerySet
from django.utils import timezone

from games.models import Game, Seat
from games.models.log import Source
from games.problems import OrdersRefused, Problem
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
# In positions judged: one search of the strongest bot, and about what storing any move costs.
_SHARE = max(style.positions for style in bots.STYLES.values())
_LEAST_COST = 100


def move_bots() -> None:
    """Go round the people who wait on bots, and give each the same share of thought, however many games they have."""
    while people := _people_waiting():
        for person in people:
            spent = 0
            while spent < _SHARE and (game := _due().filter(seats__account=person, seats__retired="").first()):
                spent += _cost(game)
                _claim_and_move(game)


def _due() -> QuerySet[Game]:
    return Game.objects.filter(bot_due_at__lte=timezone.now()).order_by("bot_due_at")


def _people_waiting() -> list[int]:
    """Longest first. A running game always has one, since it ends when no person is left."""
    seats = Seat.objects.filter(game__bot_due_at__lte=timezone.now(), account__isnull=False, retired="")
    waits = seats.values("account").annotate(since=Min("game__bot_due_at")).order_by("since")
    return [wait["account"] for wait in waits]


def _cost(game: Game) -> int:
    seat = game.waiting_seat
    return max(_LEAST_COST, bots.STYLES[_level(seat)].positions if seat else 0)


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
