"""OpenSkill ratings."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Literal, NamedTuple

from django.db.models import Case, F, IntegerField, QuerySet, When
from django.db.models.functions import Cast, Round
from openskill.models import PlackettLuce, PlackettLuceRating

from games.models import Account, FormerPlayer, Game, Rating, RatingChange, Seat

SHORTEST_CLOCK = timedelta(hours=12)

_MODEL = PlackettLuce()
_NEW = _MODEL.rating()
_LISTED = Rating.objects.filter(account__is_active=True)
_HANDICAP = Case(When(games__lt=F("discount") + Rating.PROVISIONAL_GAMES, then=1_000_000), default=0)
# The rating in tenths, as it is shown, with every provisional one below the rest.
_STANDING = Cast(Round(F("ordinal") * 10), IntegerField()) - _HANDICAP


class _Stake(NamedTuple):
    """One rating that a game changes, and the row that records by how much."""

    account: Account
    row: Seat | FormerPlayer
    rank: int
    has_lost: bool


def strengths(account_ids: Iterable[int]) -> dict[int, float]:
    """The best estimate of each account's skill, for seeding and matching. One with no rating counts as average."""
    ids = list(account_ids)
    return dict.fromkeys(ids, _NEW.mu) | dict(Rating.objects.filter(account__in=ids).values_list("account", "mu"))


def established_among(account_ids: Iterable[int]) -> set[int]:
    """Those whose rating is no longer provisional."""
    return {each.pk for each in Rating.objects.filter(account__in=account_ids) if not each.is_provisional}


def rate(game: Game, weight: float) -> None:
    """Update the ratings from a game's ranks, in the transaction that ends it, and so exactly once."""
    # Every game locks ratings in the order of their accounts, so that two cannot wait on each other.
    stakes = sorted(_stakes(game), key=lambda stake: stake.account.pk)
    rows = [_locked_rating(stake.account) for stake in stakes]
    teams = _MODEL.rate([[_MODEL.rating(row.mu, row.sigma)] for row in rows], ranks=[stake.rank for stake in stakes])
    for stake, row, [estimate] in zip(stakes, rows, teams, strict=True):
        change = _change(row, estimate, weight, has_lost=stake.has_lost)
        stake.row.rating_change = change.ordinal
        if isinstance(stake.row, FormerPlayer):
            stake.row.save(update_fields=["rating_change"])
        if not stake.account.deleted_at:
            _apply(row, change, 1)
            change.rating, change.game = row, game
            change.save()


def take_back(game: Game) -> None:
    """Undo what a locked game did to ratings. Later games are not rated again."""
    for change in game.rating_changes.order_by("rating"):
        # An account that is being deleted may have lost its rating meanwhile.
        if row := Rating.objects.select_for_update().filter(pk=change.rating_id).first():
            change.delete()
            _apply(row, change, -1)
    for seat in game.seating:
        seat.rating_change = None
    game.former_players.update(rating_change=None)


def _stakes(game: Game) -> list[_Stake]:
    """Only those who began the game are rated. One whose seat went to a substitute comes last, however that ends."""
    began = {each.seat: each for each in game.former_players.select_related("account").order_by("-pk")}
    last = max(seat.rank or 0 for seat in game.seating)
    stakes = []
    for seat in game.seating:
        leaver = began.get(seat.number)
        if leaver and leaver.account and leaver.account != seat.account:
            stakes.append(_Stake(leaver.account, leaver, len(game.seating) + 1, has_lost=True))
        elif seat.account and seat.rank:
            stakes.append(_Stake(seat.account, seat, seat.rank, has_lost=bool(seat.retired) or 1 < seat.rank == last))
    return stakes


def _locked_rating(account: Account) -> Rating:
    """A deleted account counts as a newcomer, and gets no row."""
    new = {"mu": _NEW.mu, "sigma": _NEW.sigma, "ordinal": 0.0}
    if account.deleted_at:
        return Rating(**new)
    return Rating.objects.select_for_update().get_or_create(account=account, defaults=new)[0]


def _change(row: Rating, estimate: PlackettLuceRating, weight: float, *, has_lost: bool) -> RatingChange:
    """The step toward the new estimate. A whole game takes all of it."""
    gain = min(estimate.mu - row.mu, 0) if has_lost else estimate.mu - row.mu
    change = RatingChange(mu=weight * gain, sigma=weight * (estimate.sigma - row.sigma), weight=weight)
    if gain * change.ordinal <= 0:
        # The change in certainty would show a poor result as a gain, or a good one as a loss.
        change.sigma = 0
    return change


def _apply(row: Rating, change: RatingChange, sign: Literal[1, -1]) -> None:
    row.mu += sign * change.mu
    row.sigma += sign * change.sigma
    row.ordinal += sign * change.ordinal
    row.discount += sign * (1 - change.weight)
    row.games += sign
    if row.games:
        row.save()
    else:
        row.delete()


def leaderboard() -> QuerySet[Rating]:
    """Each has a `standing` to sort by."""
    return _LISTED.select_related("account").annotate(standing=_STANDING)


def ranks_of(leaders: Sequence[Rating]) -> list[int]:
    """The ranks of some rows of the leaderboard. Equal ratings share one."""
    own: list[int] = [getattr(each, "standing") for each in leaders]  # noqa: B009
    higher = _LISTED.annotate(standing=_STANDING).filter(standing__gt=min(own, default=0))
    ahead = sorted(higher.values_list("standing", flat=True))
    return [1 + len(ahead) - bisect_right(ahead, standing) for standing in own]
