"""Commands with which an organiser decides about entrants and games."""

from games.mail.handling.commands.competitions import show
from games.mail.handling.commands.organising import organised
from games.mail.handling.commands.registry import handles
from games.mail.handling.exchange import Exchange
from games.models import Competition
from games.reader import commands
from games.services.competitions import entries, rulings, tables
from games.words import duration
from games.words.phrases import series

_LONGEST_REASON = 200


def _ask_to_remove(exchange: Exchange, command: commands.Remove) -> tuple[str, str] | None:
    competition = organised(exchange)
    if competition.status != "running" or entries.invitations_naming(competition, command.person).exists():
        return None
    name = tables.entrant_named(competition, command.person).name
    return f"Remove {name}?", "Resign their running games, and give the rest to their opponents. It cannot be undone."


@handles(commands.Remove, asks_first=_ask_to_remove, check=organised, needs_its_own_mail=True)
def remove(exchange: Exchange, command: commands.Remove) -> None:
    competition, reason = organised(exchange), command.reason[:_LONGEST_REASON]
    entries.remove(competition_id=competition.pk, account=exchange.player(), player=command.person, reason=reason)
    exchange.tell(headline=f"{command.person} is removed")
    show(exchange, competition.pk)


@handles(commands.Substitute, check=organised, needs_its_own_mail=True)
def invite_substitute(exchange: Exchange, command: commands.Substitute) -> None:
    entries.offer_place(
        competition_id=organised(exchange).pk,
        account=exchange.player(),
        player=command.person,
        substitute=command.substitute,
    )
    exchange.tell("Nothing changes until they join.", headline="The substitute is invited")


@handles(commands.Grant, check=organised, needs_its_own_mail=True)
def give_time(exchange: Exchange, command: commands.Grant) -> None:
    rulings.give_time(
        competition_id=organised(exchange).pk,
        account=exchange.player(),
        player=command.person,
        seconds=command.seconds,
        game_id=command.code,
        reason=command.reason[:_LONGEST_REASON],
    )
    exchange.tell(headline=f"You have given {command.person} {duration(command.seconds)} more")


def _ask_to_rule(competition: Competition, game_id: str, outcome: str) -> tuple[str, str]:
    match = tables.match_of(competition, game_id)
    players = series(entrant.name for entrant in tables.field_around(competition, [match]).entrants.values())
    ends = "This replaces its result." if match.is_decided else "It ends now, and that cannot be undone."
    return f"Decide the game of {players}?", f"{outcome}. {ends}"


def _ask_to_settle(exchange: Exchange, command: commands.Settle) -> tuple[str, str]:
    outcome = f"Give it to {command.winner}" if command.winner else "Call it a tie"
    return _ask_to_rule(organised(exchange), command.code, outcome)


@handles(commands.Settle, asks_first=_ask_to_settle, check=organised, needs_its_own_mail=True)
def settle(exchange: Exchange, command: commands.Settle) -> None:
    competition = organised(exchange)
    rulings.settle(
        competition_id=competition.pk,
        account=exchange.player(),
        game_id=command.code,
        ranking=[command.winner] if command.winner else [],
        reason=command.reason[:_LONGEST_REASON],
    )
    exchange.tell(headline="The game is settled")
    show(exchange, competition.pk)


def _ask_to_void(exchange: Exchange, command: commands.Void) -> tuple[str, str]:
    competition = organised(exchange)
    is_replayed = command.replay or competition.format == "knockout"
    outcome = "Count it for nothing, and have it played again" if is_replayed else "Count it for nothing"
    return _ask_to_rule(competition, command.code, outcome)


@handles(commands.Void, asks_first=_ask_to_void, check=organised, needs_its_own_mail=True)
def void(exchange: Exchange, command: commands.Void) -> None:
    competition = organised(exchange)
    rulings.void(
        competition_id=competition.pk,
        account=exchange.player(),
        game_id=command.code,
        # With None, the format says whether it is played again.
        replay=command.replay or None,
        reason=command.reason[:_LONGEST_REASON],
    )
    exchange.tell(headline="The game is void")
    show(exchange, competition.pk)
