"""The same players again, on the same terms."""

from typing import cast

from django.db import transaction

from games.models import Account, Game, Seat
from games.models.games import OnTimeout
from games.problems import Problem
from games.services import finding, lobby
from games.services.terms import NewClock, NewGame, draft_game
from rules.bots import Level


@transaction.atomic
def rematch(*, game_id: str, account: Account, entropy: str = "") -> str:
    """Offer a rematch, or accept the one that an opponent has offered. Gives its id."""
    # The row alone is locked: the finished game has no news, and the new one takes the feed's locks.
    list(Game.objects.select_for_update(no_key=True).filter(pk=game_id).values("pk"))
    game = finding.visible_game(game_id, account)
    mine = finding.seat_of(game, account)
    if game.status != "finished":
        raise Problem("game_not_finished")
    if game.rematch and game.rematch.status in ("open", "playing"):
        if game.rematch.seats.filter(invitee=account).exists():
            lobby.take_seat(game_id=game.rematch.pk, account=account, entropy=entropy)
        if game.rematch.seats.filter(account=account).exists():
            return game.rematch.pk
    terms = _same_terms(game, [seat for seat in game.seats.all() if seat is not mine], entropy)
    again, seats = draft_game(terms)
    again.map_id, again.map_name = game.map_id, game.map_name
    lobby.open_game(again, seats, maker=account, terms=terms)
    Game.objects.filter(pk=game_id).update(rematch=again)
    return again.pk


def _same_terms(game: Game, opponents: list[Seat], entropy: str) -> NewGame:
    return NewGame(
        map=game.rows,
        cubes=game.cubes,
        invite=tuple(seat.account.name for seat in opponents if seat.account and seat.account.is_active),
        bots=tuple(cast(Level, seat.bot) for seat in opponents if seat.bot),
        clock=NewClock(game.clock_start, game.clock_increment, game.clock_cap),
        on_timeout=cast(OnTimeout, game.on_timeout),
        public=game.public,
        rated=game.rated,
        quick=game.quick,
        entropy=entropy,
    )
