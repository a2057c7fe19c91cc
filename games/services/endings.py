"""When a game is over, and who ranks where."""

from games.models import Seat
from games.news import GameFinished
from games.services import clocks, ratings
from games.services.sittings import Sitting
from rules.position import Position
from rules.record import Ending


def ending_of(sitting: Sitting, position: Position) -> Ending | None:
    remaining = [seat for seat in sitting.seats if not seat.retired]
    if position.winner:
        return "cubes"
    if len(remaining) == 1:
        return "last_remaining"
    return None if any(seat.account_id for seat in remaining) else "no_person_left"


def finish(sitting: Sitting, ending: Ending) -> None:
    game, seats = sitting.game, sitting.seats
    game.status, game.ending, game.finished_at = "finished", ending, sitting.now
    game.anchor = game.paused_until = None
    clocks.pass_play(game, sitting.waiting, None, sitting.now)
    for seat in seats:
        sitting.withdraw_invitation(seat)
        seat.wants_pause = None
        seat.wants_abandon = False
    winner = None
    if ending != "abandoned" and game.position:
        _rank(seats, game.position)
        first = [seat.color for seat in seats if seat.rank == 1]
        winner = first[0] if len(first) == 1 else None
        if game.rated:
            ratings.rate(seats)
    game.winner = winner or ""
    sitting.tell(GameFinished(game=game.id, winner=winner, ending=ending), seats, mail_to=seats)


def _rank(seats: list[Seat], position: Position) -> None:
    """Seats that remain come first, then the fewest cubes left. Ties share a rank."""
    standings = [(bool(seat.retired), position.player(seat.color).cubes_left) for seat in seats]
    for seat, standing in zip(seats, standings, strict=True):
        seat.rank = 1 + sum(other < standing for other in standings)
