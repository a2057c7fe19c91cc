"""A player's games, one line each."""

from games.models import Account, Game
from games.outgoing.parts import WriteTo
from games.words.phrases import series
from games.words.times import short_moment


def game_line(game: Game, account: Account | None) -> WriteTo:
    """The line is a way to write to that game."""
    others = [seat.name for seat in game.seating if seat.is_taken and seat != game.seat_of(account)]
    table = f"{game.title}{f' with {series(others)}' if others else ''}"
    return WriteTo(game.pk, None, f"{_state(game, account)}: {table} [{game.pk}]")


def _state(game: Game, account: Account | None) -> str:
    if account and game.waits_on(account):
        return f"Your move, by {short_moment(game.deadline, account.time_zone)}" if game.deadline else "Your move"
    if account is None or game.seat_offered_to(account):
        return "You are invited"
    if game.departure_of(account):
        return "You have left"
    on_move = game.waiting_seat
    return f"Waiting on {'the autopilot' if game.autopilot else on_move.name}" if on_move else "Not started"
