"""Commands with which an organiser decides about entrants and games."""

from games.mail.handling.commands.competitions import show
from games.mail.handling.commands.organising import organised
from games.mail.handling.commands.registry import Caution, handles
from games.mail.handling.exchange import Exchange
from games.models import Competition
from games.reader import commands
from games.services.competitions import entries, rulings, tables
from games.services.competitions.fixtures import Fixture
from games.services.competitions.ruling_options import Ruling, RulingOptions
from games.words import duration
from games.words.phrases import series

_LONGEST_REASON = 200


def _ask_to_remove(exchange: Exchange, command: commands.Remove) -> Caution | None:
    competition = organised(exchange)
    if competition.status != "running" or entries.invitations_naming(competition, command.person).exists():
        return None
    name = tables.entrant_named(competition, command.person).name
    effect = (
        "Resign their running games, with no change of rating, and give the rest to their opponents. "
        "It cannot be undone."
    )
    return Caution(f"Remove {name}?", effect)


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


@handles(commands.Grant, check=organised, adds_up=True, needs_its_own_mail=True)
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


def _of_the_game(exchange: Exchange, command: commands.Settle | commands.Void) -> Competition:
    """A game's id says which competition is meant, also one that has ended."""
    if found := exchange.player().organised.filter(matches__game=command.code).first():
        exchange.turn_to(competition_id=found.pk)
    return organised(exchange)


def _ask_to_rule(competition: Competition, fixture: Fixture, ruling: Ruling) -> Caution:
    options = RulingOptions(competition, [fixture])
    options.check(fixture, ruling)
    return Caution(
        f"Decide the game of {series(each.name for each in fixture.seated)}?", options.effect(fixture, ruling)
    )


def _ranking(command: commands.Settle) -> list[str]:
    return [command.winner] if command.winner else []


def _ask_to_settle(exchange: Exchange, command: commands.Settle) -> Caution:
    competition = _of_the_game(exchange, command)
    fixture = rulings.fixture_of(competition, command.code)
    return _ask_to_rule(competition, fixture, rulings.settlement(competition, fixture, _ranking(command)))


@handles(commands.Settle, asks_first=_ask_to_settle, check=_of_the_game, needs_its_own_mail=True)
def settle(exchange: Exchange, command: commands.Settle) -> None:
    competition = _of_the_game(exchange, command)
    rulings.settle(
        competition_id=competition.pk,
        account=exchange.player(),
        game_id=command.code,
        ranking=_ranking(command),
        reason=command.reason[:_LONGEST_REASON],
    )
    exchange.tell(headline="The game is settled")
    show(exchange, competition.pk)


def _replay(command: commands.Void) -> bool | None:
    """Whether the game is played again. None leaves that to the competition's format."""
    return command.replay or None


def _ask_to_void(exchange: Exchange, command: commands.Void) -> Caution:
    competition = _of_the_game(exchange, command)
    fixture = rulings.fixture_of(competition, command.code)
    return _ask_to_rule(competition, fixture, rulings.voiding(competition, _replay(command)))


@handles(commands.Void, asks_first=_ask_to_void, check=_of_the_game, needs_its_own_mail=True)
def void(exchange: Exchange, command: commands.Void) -> None:
    competition = _of_the_game(exchange, command)
    rulings.void(
        competition_id=competition.pk,
        account=exchange.player(),
        game_id=command.code,
        replay=_replay(command),
        reason=command.reason[:_LONGEST_REASON],
    )
    exchange.tell(headline="The game is void")
    show(exchange, competition.pk)
