"""Where a player's name can be: the games and competitions that they had a part in, and who was told of those."""

from typing import NamedTuple

from django.db.models import Q

from games.models import Account, Competition, CompetitionIncident, Entrant, FormerPlayer, Game, Mail, Seat
from games.models.erasures import Traces


class Places(NamedTuple):
    games: set[str]
    competitions: set[str]
    readers: set[int]
    """Ids of accounts."""
    invitees: set[int]
    """Ids of addresses that were mailed while they had no account."""


def places_of(account: Account, traces: Traces) -> Places:
    games = {*traces.games, *Game.objects.involving(account).values_list("pk", flat=True)}
    competitions = {*traces.competitions, *_competitions_of(account)}
    readers: set[int | None] = {*traces.blockers}
    invitees: set[int | None] = set()
    for mail in [*(Q(game=each) for each in games), *(Q(competition=each) for each in competitions)]:
        for reader, address, owner in Mail.objects.filter(mail).values_list("account", "address", "address__account"):
            readers.add(reader or owner)
            if reader is None:
                invitees.add(address)
    for game in games:
        readers.update(Game.objects.filter(pk=game).values_list("maker", flat=True))
        readers.update(*Seat.objects.filter(game=game).values_list("account", "invitee"))
        readers.update(FormerPlayer.objects.filter(game=game).values_list("account", flat=True))
    for competition in competitions:
        readers.update(Competition.objects.filter(pk=competition).values_list("organiser", flat=True))
        readers.update(Entrant.objects.filter(competition=competition).values_list("account", flat=True))
        logged = CompetitionIncident.objects.filter(competition=competition)
        readers.update(logged.values_list("player__pk", flat=True))
    return Places(games, competitions, set(filter(None, readers)), set(filter(None, invitees)))


def _competitions_of(account: Account) -> set[str]:
    """Someone who left before the start is no entrant any more, but is still in the log."""
    logged = CompetitionIncident.objects.filter(Q(player=account) | Q(other=account))
    involved = Competition.objects.involving(account)
    return {*logged.values_list("competition", flat=True), *involved.values_list("pk", flat=True)}
