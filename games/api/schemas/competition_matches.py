"""A competition's matches as one viewer sees them."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from games.api.schemas.competitions import EntrantsId, player_id
from games.models import Account, Competition, Match
from games.models.competitions import MatchStatus
from games.services.competitions import fixtures, sentences
from games.services.competitions.fixtures import Fixture
from games.services.competitions.formats.bracket import Bracket
from games.services.competitions.ruling_options import RulingOptions
from rules.names import COLORS, Color


class MatchPlayer(Struct, frozen=True):
    """One entrant at a table."""

    entrant: int
    name: Annotated[str, Meta(description="Who played the game, though a substitute may have the place now.")]
    player_id: EntrantsId
    color: Annotated[Color | None, Meta(description="Null unless they have a seat in its game.")]
    rank: int | None
    wins: Annotated[bool, Meta(description="The one winner. A tie has none, except a knock-out's higher seed.")]


class RulingView(Struct, frozen=True):
    """Something that the organiser can rule on a game."""

    label: str
    effect: Annotated[str, Meta(description="What it would do, in sentences.")]
    ranking: Annotated[list[str] | None, Meta(description="What to send to `settlements`. Null for `voidings`.")]
    replay: Annotated[bool, Meta(description="What to send to `voidings`.")]


class MatchView(Struct, frozen=True):
    """One table. In a knock-out, its players are filled in as they come through."""

    id: int
    status: MatchStatus
    division: int
    round: int
    round_name: Annotated[str, Meta(description="Empty but in a knock-out.")]
    slot: Annotated[int, Meta(description="In a knock-out, the seed that is expected to win it, from 0.")]
    players: Annotated[list[MatchPlayer], Meta(description="A challenger is first.")]
    game: Annotated[str | None, Meta(description="Its game's id, once that has begun.")]
    result: Annotated[str | None, Meta(description="In a sentence.")]
    is_replayed: Annotated[bool, Meta(description="It is void, and a later match stands in for it.")]
    decided_at: datetime | None
    waits_for: Annotated[str | None, Meta(description="What holds it up, in a sentence. Null unless you may watch.")]
    rulings: Annotated[list[RulingView], Meta(description="Those that would be taken now. Only for the organiser.")]


def show_matches(competition: Competition, matches: list[Match], viewer: Account | None) -> list[MatchView]:
    listed, bracket = fixtures.of(competition, matches), Bracket.of(competition)
    hold_ups = fixtures.hold_ups(competition, listed, viewer)
    options = RulingOptions(competition, listed) if competition.is_organised_by(viewer) else None
    return [
        MatchView(
            id=match.pk,
            status=match.status,
            division=match.division,
            round=match.round,
            round_name=bracket.round_name(match.round),
            slot=match.slot,
            players=_show_players(competition, fixture, viewer),
            game=match.game_id,
            result=sentences.result(fixture) if match.is_decided and match.entrants else None,
            is_replayed=match.is_replayed,
            decided_at=match.decided_at,
            waits_for=hold_ups.get(match),
            rulings=_show_rulings(options, fixture) if options else [],
        )
        for match, fixture in zip(matches, listed, strict=True)
    ]


def _show_players(competition: Competition, fixture: Fixture, viewer: Account | None) -> list[MatchPlayer]:
    colors = dict(zip(fixture.match.seating, COLORS, strict=False)) if fixture.game else {}
    return [
        MatchPlayer(
            entrant=player.entrant.pk,
            name=player.name,
            player_id=player_id(competition, player.account, viewer),
            color=colors.get(player.entrant.pk),
            rank=player.rank,
            wins=player == fixture.goes_on or player.entrant.pk == fixture.match.sole_winner,
        )
        for player in fixture.players
    ]


def _show_rulings(options: RulingOptions, fixture: Fixture) -> list[RulingView]:
    shown = []
    for ruling in options.offers(fixture):
        winners = [player.account.player_id for player in ruling.ranking or () if player.account]
        ranking = None if ruling.ranking is None else winners
        shown.append(RulingView(ruling.label, options.effect(fixture, ruling), ranking, ruling.replay))
    return shown
