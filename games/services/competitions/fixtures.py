"""Matches as people are shown them: who really played, who goes on, and what holds a game up."""

from collections.abc import Iterable
from typing import NamedTuple

from games.models import Account, Competition, Entrant, Game, Match
from games.services.competitions.formats import FORMATS, CompetitionState, knockout
from games.words.times import short_moment


class Player(NamedTuple):
    entrant: Entrant
    account: Account | None
    """Who played the game, though a substitute may have the place now."""
    rank: int | None

    @property
    def name(self) -> str:
        return self.account.name if self.account else self.entrant.name


class Fixture(NamedTuple):
    match: Match
    game: Game | None
    players: list[Player]
    goes_on: Player | None
    """In a knock-out."""

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if player.entrant.pk in self.match.seating]

    @property
    def versus(self) -> str:
        return " v ".join(player.name for player in self.players)


def of(competition: Competition, matches: Iterable[Match]) -> list[Fixture]:
    matches = list(matches)
    state = CompetitionState.of_matches(competition, matches)
    game_ids = [match.game_id for match in matches if match.game_id]
    games = Game.objects.defer("position", "undo_point").with_seats().in_bulk(game_ids)
    return [_fixture(state, match, games.get(match.game_id)) for match in matches]


def _fixture(state: CompetitionState, match: Match, game: Game | None) -> Fixture:
    accounts = {pk: state.entrants[pk].account for pk in match.entrants}
    if game and game.status == "finished":
        accounts |= {pk: seat.account for pk, seat in zip(match.seating, game.seating, strict=True) if seat.account}
    players = {pk: Player(state.entrants[pk], accounts[pk], match.ranks_by_entrant.get(pk)) for pk in match.entrants}
    winner = knockout.winner_of(state, match) if state.competition.format == "knockout" else None
    return Fixture(match, game, list(players.values()), players[winner] if winner else None)


def hold_ups(competition: Competition, fixtures: list[Fixture], viewer: Account | None) -> dict[Match, str]:
    """What each undecided match waits for. It is only for those who may watch the games."""
    if competition.finished_at or not competition.shows_games_to(viewer):
        return {}
    zone = viewer.time_zone if viewer else "UTC"
    waiting = [each.match for each in fixtures if each.match.status == "waiting"]
    causes = FORMATS[competition.format].hold_ups(competition, waiting, zone)
    return causes | {each.match: _hold_up_in(each.game, zone) for each in fixtures if each.match.status == "playing"}


def _hold_up_in(game: Game | None, zone: str) -> str:
    if game is None:
        return "It is about to begin."
    seat = game.waiting_seat
    if seat is None:
        return "It has just ended."
    if game.paused_until:
        return f"It is paused until {short_moment(game.paused_until, zone)}."
    if seat.account and seat.account.away_until:
        return f"{seat.name} is to move, and is on vacation until {short_moment(seat.account.away_until, zone)}."
    if game.claimable:
        return f"{seat.name} is out of time, and nobody has claimed the forfeit."
    if game.deadline:
        return f"{seat.name} is to move, by {short_moment(game.deadline, zone)}."
    return f"{seat.name} is to move."
