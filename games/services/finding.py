"""Which games an account may see. A game is private to its players and invitees unless it was made public."""

from collections.abc import Callable

from django.db.models import Prefetch, Q, QuerySet

from games.models import Account, Game, Seat
from games.problems import Problem
from games.services.lobby import has_join_code
from games.services.sittings import may_see, no_such_game
from rules.names import COLORS, Color


def with_seats(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.prefetch_related(Prefetch("seats", Seat.objects.select_related("account", "invitee", "replaced")))


def visible_game(game_id: str, account: Account | None, join_code: str = "") -> Game:
    """The game with its seats. The join code shows a game only while it is open."""
    game = with_seats(Game.objects.filter(pk=game_id)).first()
    if game and (
        may_see(game, game.seats.all(), account) or (game.status == "open" and has_join_code(game, join_code))
    ):
        return game
    raise no_such_game()


def seat_of(game: Game, account: Account) -> Seat:
    for seat in game.seats.all():
        if seat.account_id == account.pk:
            return seat
    raise Problem("not_a_player")


def games_of(account: Account) -> QuerySet[Game]:
    seats = Seat.objects.filter(Q(account=account) | Q(invitee=account))
    return Game.objects.filter(pk__in=seats.order_by().values("game").union(account.former_games.values("game")))


def results_of(player: Account, viewer: Account | None) -> QuerySet[Seat]:
    """A player's seats in the finished games that the viewer may see."""
    visible = Q(game__public=True) | Q(game__in=games_of(viewer)) if viewer else Q(game__public=True)
    return player.seats.filter(visible, game__status="finished")


def names_of(game: Game) -> dict[Color, str]:
    return {seat.color: seat.name or "open seat" for seat in game.seats.all()}


def names_over_time(game: Game) -> Callable[[int], dict[Color, str]]:
    """Who held each seat at a version, so that nobody is told to have made their forerunner's moves."""
    now, former = names_of(game), list(game.former_players.select_related("account").order_by("-until_version"))
    return lambda version: now | {COLORS[each.seat]: each.name for each in former if version <= each.until_version}
