"""A competition's results and incidents in words. The feed, the mail and the page share them."""

from datetime import UTC, datetime

from games.competition_options import Happening
from games.models import CompetitionIncident
from games.models.competitions import Ranks
from games.services.competitions.fixtures import Fixture, Player
from games.services.competitions.formats.competition_state import TieBreak
from games.words import duration, moment
from games.words.phrases import series

_INCIDENTS: dict[Happening, str] = {
    "started": "Play began.",
    "joined": "{player} joined.",
    "declined": "{invitee} declined your invitation.",
    "left": "{player} left.",
    "removed": "The organiser removed {player}.",
    "forfeited": "{player} ran out of time, and forfeited {game}.",
    "substituted": "{player} took over the place of {other}, at the organiser's invitation.",
    "time_given": "The organiser gave {player} {gift} more in {games}.",
    "settled": "The organiser settled {game} {settlement}.",
    "voided": "The organiser declared {game} void.",
    "replayed": "The organiser declared {game} void, and it is played again.",
    "end_date_set": "The organiser {change_of_end}.",
    "end_date_put_off": "The server was down at the end date, so the end was put off to {end}.",
    "channel_added": "The organiser added a chat channel, to which turns and results are posted.",
    "channel_removed": "The chat channel was removed.",
    "finished": "It ended, and {player} won.",
    "winner_changed": "A result was corrected after the end, and now {player} has won.",
    "reopened": "A result was corrected after the end, so play goes on until it has a winner again.",
    "cancelled": "It was called off before it began.",
}
_TIE_BREAKS: dict[TieBreak, str] = {
    "head_to_head": "head-to-head",
    "wins": "wins",
    "sonneborn_berger": "Sonneborn-Berger",
    "seed": "seed",
}


def result(fixture: Fixture) -> str:
    told = _result(fixture)
    if fixture.goes_on and not fixture.match.sole_winner:
        return f"{told} It goes to {fixture.goes_on.name}, as the higher seed."
    return told


def _result(fixture: Fixture) -> str:
    match = fixture.match
    if not any(match.ranks):
        names = series(player.name for player in fixture.players)
        return f"The game of {names} {'counts for nothing' if match.game_id else 'was not played'}."
    first, *others = _by_rank(fixture.players, match.ranks)
    beaten = series(name for level in others for name in level)
    if match.status == "walkover":
        return f"{first[0]} had a walkover against {beaten}." if beaten else f"{first[0]} had a walkover."
    if len(first) == 1:
        told = f"{first[0]} beat {beaten}"
    else:
        told = f"{series(first)} tied, ahead of {beaten}" if beaten else f"{series(first)} tied"
    return f"{told}, by the organiser's ruling." if match.status == "settled" else f"{told}."


def outcome(players: list[Player], ranks: Ranks, *, is_replayed: bool) -> str:
    """The result that a ruling would give."""
    if is_replayed:
        return "The game counts for nothing, and is played again, unrated."
    if not ranks:
        return "The game counts for nothing."
    seated = {player: rank for player, rank in zip(players, ranks, strict=True) if rank}
    first, *others = _by_rank(list(seated), tuple(seated.values()))
    if len(first) > 1:
        return f"{series(first)} tie."
    if len(others[-1]) > 1:
        return f"{first[0]} wins, and {series(others[-1])} tie for last place."
    return f"{first[0]} wins."


def _by_rank(players: list[Player], ranks: Ranks) -> list[list[str]]:
    """The names at each rank, best first. Those who had withdrawn come last."""
    levels: dict[int, list[str]] = {}
    for player, rank in zip(players, ranks, strict=True):
        levels.setdefault(rank or len(players) + 1, []).append(player.name)
    return [levels[rank] for rank in sorted(levels)]


def tie_break(name: TieBreak) -> str:
    return f"ahead on {_TIE_BREAKS[name]}"


def incident(item: CompetitionIncident, zone: str = "UTC", *, shows_address: bool = False) -> str:
    facts = _facts(item, zone)
    if shows_address and item.address:
        facts["invitee"] = item.address
    told = _INCIDENTS[item.what].format_map(facts)
    if item.is_own_game:
        told += " The organiser plays in that game."
    if item.reason:
        told += f" The reason given: {item.reason}"
    return told


def _facts(item: CompetitionIncident, zone: str) -> dict[str, object]:
    game, seconds = f"game {item.game_id}", item.seconds or 0
    end = moment(datetime.fromtimestamp(seconds, UTC), zone)
    return {
        "player": item.player or "nobody",
        "other": item.other,
        "invitee": item.player or "Someone whom you invited by address",
        "game": game,
        "games": game if item.game_id else "each of their games",
        "gift": duration(seconds),
        "settlement": f"as a win for {item.player}" if item.player else "as a tie",
        "end": end,
        "change_of_end": f"set the end for {end}" if seconds else "took the end date away",
    }
