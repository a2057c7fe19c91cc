"""Giving, changing and withdrawing early answers in set-up. `play.store_steps` plays them when they are asked for."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from games.models import Account, Game, Seat
from games.models.log import Source
from games.problems import OrdersRefused, Problem
from games.services.gameplay import play, proposals
from games.services.gameplay.locking import lock_game
from rules import early_answers
from rules.early_answers import EarlyAnswers, SetUpOrder
from rules.notation.scripts import Fault
from rules.notation.writing import write_order
from rules.refusal import Refusal


class Given(NamedTuple):
    game: Game
    seat: Seat
    played: list[str]
    """Those that the game was already asking for."""
    too_late: list[str]
    """A sentence for each part that was left out."""


def give(
    *,
    game_id: str,
    account: Account,
    version: int | None,
    orders: Sequence[SetUpOrder],
    source: Source,
    amend: bool,
    received_at: datetime | None = None,
) -> Given:
    """Keep the answers, in place of the earlier ones or with `amend` beside them, and play any that is asked for.

    `version` says only which fleet their author saw, so they count however many others have moved since.
    """
    # The clock is read as of the mail's arrival only if it is the sender's own clock that runs.
    is_asked = Game.objects.get_visible(game_id, account).waits_on(account)
    with lock_game(game_id, received_at=received_at if is_asked else None) as locked:
        game, seat = locked.game, locked.game.require_active_seat(account)
        answers, too_late = _still_wanted(check(game, seat, orders), game, seat, version)
        position = game.require_position()
        seat.early_answers = early_answers.amended(seat.early_answers, answers, position) if amend else answers
        table, played = play.table_of(locked), []
        while table.waiting_on == seat.color and (
            order := early_answers.early_order(seat.early_answers, table.position)
        ):
            played.append(table.play(order).order or "")
            table.answer_automatically()
        if any(ship.at for ship in table.position.player(seat.color).ships) and played:
            # The early answers are used up. If they were kept, an `undo` would have them played again.
            seat.early_answers = EarlyAnswers()
        if played:
            seat.timeouts = 0
            proposals.lapse(locked, seat)
            play.store_steps(locked, table, seat, source)
    return Given(game, seat, played, too_late)


def withdraw(*, game_id: str, account: Account) -> None:
    """What has been played stands."""
    give(game_id=game_id, account=account, version=None, orders=[], source="api", amend=False)


def check(game: Game, seat: Seat, orders: Sequence[SetUpOrder]) -> EarlyAnswers:
    """Raises a `Problem` for answers that could never be played."""
    position = game.require_position()
    if not early_answers.questions_for(position, seat.color).ships:
        raise Problem("set_up_over", version=game.version)
    try:
        return early_answers.read_answers(orders, position, seat.color)
    except Refusal as refusal:
        raise OrdersRefused(Fault.of(None, refusal), [write_order(order) for order in orders]) from None


def _still_wanted(answers: EarlyAnswers, game: Game, seat: Seat, version: int | None) -> tuple[EarlyAnswers, list[str]]:
    """Leave out what is settled, and say so unless it was settled that way."""
    position = game.require_position()
    questions, cubes = early_answers.questions_for(position, seat.color), position.player(seat.color).cubes
    rerolled_in, too_late = _rerolled_in(game, seat), []
    if answers.fleet and not questions.fleet:
        if (answers.fleet == "reroll") != bool(rerolled_in):
            too_late.append(f"Your fleet has already been {'re-rolled' if rerolled_in else 'kept'}, and that stands.")
        answers = replace(answers, fleet=None)
    if answers.homes and cubes:
        if answers.homes[0] != cubes[0]:
            too_late.append(f"Your home is already settled: it is {cubes[0]}.")
        answers = replace(answers, homes=())
    if answers.places and version is not None and version < rerolled_in:
        too_late.append("Your fleet was re-rolled after you saw it, so your places are not kept. Give them again.")
        answers = replace(answers, places=(), numbers=())
    return answers, too_late


def _rerolled_in(game: Game, seat: Seat) -> int:
    """The version in which the seat's fleet was re-rolled, or 0."""
    steps = ((entry.number, step) for entry in game.submissions.order_by("number") for step in entry.steps)
    return next((number for number, step in steps if (step.player, step.order) == (seat.color, "reroll")), 0)
