"""What an organiser may decide about games. Each ruling goes in the public log."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Sum

from games.models import Account, Competition, CompetitionIncident, Entrant, Match
from games.problems import Problem
from games.services import quotas
from games.services.accounts import display_names
from games.services.clocks.agreements import LONGEST_GIFT
from games.services.competitions import fixtures, tables
from games.services.competitions.fixtures import Fixture, Player
from games.services.competitions.locking import LockedCompetition, require_status
from games.services.competitions.match_games import changing
from games.services.competitions.ruling_options import Ruling, RulingOptions
from games.words import duration

MOST_TIME_FOR_ONESELF = timedelta(days=7)


def give_time(
    *, competition_id: str, account: Account, player: str, seconds: int, game_id: str = "", reason: str = ""
) -> None:
    """In one game, or in each that the entrant is playing."""
    with changing(competition_id) as locked:
        locked.require_organiser(account)
        locked.require("running")
        quotas.RULINGS.spend(competition_id)
        entrant = tables.entrant_named(locked.competition, player)
        _check_gift(locked.competition, entrant, seconds)
        matches = [match for match in entrant.running_matches() if game_id in ("", match.game_id)]
        if not matches:
            raise Problem(
                "game_not_playing", f"{entrant.name} is not playing {'that' if game_id else 'any'} game here."
            )
        for match in matches:
            match.gifts, match.due_at = (*match.gifts, (entrant.pk, seconds)), locked.now
            match.save_changes()
        incident = CompetitionIncident(what="time_given", player=entrant.account, seconds=seconds, reason=reason)
        incident.game_id = game_id or None
        locked.announce.record(incident)


def _check_gift(competition: Competition, entrant: Entrant, seconds: int) -> None:
    if not 0 < seconds <= LONGEST_GIFT.total_seconds():
        raise Problem("invalid_request", f"A gift is from a second to {duration(LONGEST_GIFT.total_seconds())}.")
    if not competition.is_organised_by(entrant.account):
        return
    own = competition.incidents.filter(what="time_given", player=entrant.account)
    most = MOST_TIME_FOR_ONESELF.total_seconds()
    if seconds > (left := most - own.aggregate(taken=Sum("seconds", default=0))["taken"]):
        detail = f"An organiser can give themselves {duration(most)} in all, and you have {duration(left)} left."
        raise Problem("no_time_left", detail)


def fixture_of(competition: Competition, game_id: str) -> Fixture:
    require_status(competition, "running", "finished")
    return fixtures.of(competition, [tables.match_of(competition, game_id)])[0]


def settlement(competition: Competition, fixture: Fixture, ranking: Sequence[str]) -> Ruling:
    named = (_player_named(competition, fixture, name) for name in ranking)
    return Ruling(tuple(dict.fromkeys(named)))


def _player_named(competition: Competition, fixture: Fixture, name: str) -> Player:
    """Someone who played the game, or who has their place now."""
    named = set(Account.objects.filter(display_names.matching(name)))
    for player in fixture.seated:
        if named.intersection((player.account, player.entrant.account)):
            return player
    raise Problem("not_a_player", f"{tables.entrant_named(competition, name)} has no seat in that game.")


def voiding(competition: Competition, replay: bool | None) -> Ruling:
    """By default the game is played again only in a knock-out, which needs a winner."""
    return Ruling(None, competition.format == "knockout" if replay is None else replay)


def settle(*, competition_id: str, account: Account, game_id: str, ranking: Sequence[str], reason: str = "") -> None:
    """Give a game its result, best first. Those not named share the last rank, so naming nobody is a tie."""
    with changing(competition_id) as locked:
        locked.require_organiser(account)
        fixture = fixture_of(locked.competition, game_id)
        _rule(locked, fixture, settlement(locked.competition, fixture, ranking), reason)


def void(*, competition_id: str, account: Account, game_id: str, replay: bool | None, reason: str = "") -> None:
    """Make a game count for nothing."""
    with changing(competition_id) as locked:
        locked.require_organiser(account)
        _rule(locked, fixture_of(locked.competition, game_id), voiding(locked.competition, replay), reason)


def _rule(locked: LockedCompetition, fixture: Fixture, ruling: Ruling, reason: str) -> None:
    competition, match = locked.competition, fixture.match
    options = RulingOptions(competition, [fixture])
    options.check(fixture, ruling)
    quotas.RULINGS.spend(competition.pk)
    winner_before = tables.winner(competition)
    _announce(locked, fixture, ruling, reason)
    match.is_replayed, match.due_at = ruling.replay, locked.now
    locked.schedule.decide(match, "void" if ruling.ranking is None else "settled", ruling.ranks_in(fixture))
    if ruling.replay:
        place = {"division": match.division, "round": match.round, "slot": match.slot}
        locked.schedule.add([Match(entrants=match.entrants, is_replay=True, **place)])
    locked.format.follow_match(locked.schedule, match)
    locked.announce_results()
    if competition.finished_at and options.can_begin_games and not locked.format.is_played_out(competition):
        _reopen(locked, match)
    elif (winner := tables.winner(competition)) != winner_before:
        locked.announce.proclaim(CompetitionIncident(what="winner_changed", player=winner.account if winner else None))


def _announce(locked: LockedCompetition, fixture: Fixture, ruling: Ruling, reason: str) -> None:
    concerned = [account for player in fixture.seated for account in (player.account, player.entrant.account)]
    incident = CompetitionIncident(game_id=fixture.match.game_id, reason=reason)
    incident.is_own_game = any(map(locked.competition.is_organised_by, concerned))
    if ruling.ranking is None:
        incident.what = "replayed" if ruling.replay else "voided"
    else:
        incident.what, incident.player = "settled", ruling.ranking[0].account if ruling.ranking else None
    locked.announce.record(incident, mail_to=concerned)


def _reopen(locked: LockedCompetition, match: Match) -> None:
    """The ruling has left a game to be played."""
    locked.competition.status, locked.competition.finished_at = "running", None
    # An account that was closed after the end had no competition to leave.
    for entrant in locked.competition.entrants.filter(status="entered", account__is_active=False):
        locked.set_status(entrant, "left")
    locked.announce.proclaim(CompetitionIncident(what="reopened"))
    locked.format.follow_match(locked.schedule, match)
