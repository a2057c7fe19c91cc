"""When a game is over, and who ranks where."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.models import Game, Match, Seat
from games.news import GameFinished
from games.services.accounts import preferences
from games.services.gameplay import archive, history, rating_weights, ratings
from games.services.gameplay.locking import LockedGame
from games.services.workers import wake
from rules.position import Position
from rules.record import Ending


def ending_of(locked: LockedGame, position: Position) -> Ending | None:
    remaining = [seat for seat in locked.seats if not seat.retired]
    if position.winner:
        return "cubes"
    if len(remaining) == 1:
        return "last_remaining"
    return None if any(seat.account_id for seat in remaining) else "no_person_left"


def is_void_if_left(game: Game) -> bool:
    """Whether a rated game would count for nothing if someone left it now. A competition needs every result."""
    is_first_to_leave = not any(seat.retired or seat.replaced_id for seat in game.seating)
    may_be_void = game.options.rated and is_first_to_leave and not game.competition_id
    return may_be_void and not _everyone_has_played(game)


def _everyone_has_played(game: Game) -> bool:
    return all(history.has_played(game, seat.color) for seat in game.seating)


def cut_short(locked: LockedGame) -> None:
    """Rank a game as it stands. Until everyone has had a turn, a lead only shows who moved first."""
    has_gone_round = locked.game.turn > len(locked.seats)
    finish(locked, "cut_short", _ranks(locked.seats, locked.game.position if has_gone_round else None))


def make_unrated(locked: LockedGame) -> None:
    """For a game that an organiser's ruling touches. If it has changed ratings already, that is taken back."""
    game = locked.game
    if game.options.rated:
        game.options = replace(game.options, rated=False)
        ratings.take_back(game)
        locked.announce_update()


def finish(locked: LockedGame, ending: Ending, ranks: Sequence[int] = ()) -> None:
    """With `ranks` given, the game was not played out, so no rating changes."""
    game, seats = locked.game, locked.seats
    game.status, game.ending, game.finished_at = "finished", ending, locked.now
    game.undo_point = game.paused_until = None
    locked.pass_play(None)
    for seat in seats:
        locked.withdraw_invitation(seat)
        seat.withdraw_proposals()
    # In one order, so that two games which end together cannot deadlock.
    for account in sorted((seat.account for seat in seats if seat.account), key=lambda account: account.pk):
        preferences.count_finished_game(account)
    is_played_out = ending in ("cubes", "last_remaining", "no_person_left")
    for seat, rank in zip(seats, _ranks(seats, game.position) if is_played_out else ranks, strict=False):
        seat.rank = rank
    # Anyone can make a competition, so ratings could otherwise be farmed in one.
    if is_played_out and game.options.rated and (not game.competition_id or _everyone_has_played(game)):
        ratings.rate(game, rating_weights.weight_of(game))
    if game.competition_id:
        # The competition's lock comes before a game's, so a worker takes the result from here.
        Match.objects.filter(game=game).update(due_at=locked.now)
        wake("run_competitions")
    game.finished_at = archive.finishing_time(game, locked.now)
    news = GameFinished(game=game.id, winner=game.winner, ending=ending)
    locked.record(news, mail_to=seats)
    locked.tell_watching_maker(news, by_mail=True)


def _ranks(seats: list[Seat], position: Position | None) -> list[int]:
    """Those that remain come first, then the fewest cubes left. Ties share a rank."""
    standings = [(bool(seat.retired), position.player(seat.color).cubes_left if position else 0) for seat in seats]
    return [1 + sum(other < standing for other in standings) for standing in standings]
