"""`new with anyone`, and leaving the pool."""

from msgspec.structs import replace

from games.mail.handling.commands import newcomers
from games.mail.handling.commands.terms import PLAYERS_LIMIT
from games.mail.handling.exchange import Exchange
from games.mail.writing import game_state
from games.mail.writing.pool import BOT_GAME
from games.outgoing.parts import Choices
from games.problems import Problem
from games.reader import commands
from games.services.competitions import pool
from games.words import duration, moment
from rules.names import FEWEST_PLAYERS, PLAYER_COUNTS


def check(exchange: Exchange, command: commands.NewGame) -> None:
    _queue(command)
    newcomers.check(exchange, command.own_name)


def enter(exchange: Exchange, command: commands.NewGame) -> None:
    queue, name = _queue(command), command.own_name
    account = newcomers.account_for(exchange, name)
    exchange.game_id = pool.enter(account=account, queue=queue, by_mail=True)
    exchange.version = None
    if (entry := pool.entry_of(account)) is None:
        exchange.tell(*game_state.options(exchange.game_and_seat()[0]), headline="You have a game")
        return
    clock = queue.options.clock
    exchange.tell(
        f"You get a mail as soon as a game starts: {queue.players} players, rated, with {duration(clock.start)} on the "
        f"clock and {duration(clock.increment)} more each turn. If none has by "
        f"{moment(entry.expires_at, account.time_zone)}, you are told, and the wait ends.",
        headline=f"You are waiting for {'an opponent' if queue.players == 2 else 'opponents'}",
    )
    if hold := pool.hold_on(entry):
        exchange.warn(hold)
    if cause := pool.why_unmatched(entry):
        exchange.tell(cause)
    choices = [(BOT_GAME, "Play the computer meanwhile. You keep your place."), ("leave pool", "Stop waiting.")]
    exchange.tell("You can reply with:", Choices(choices))


def is_what_to_leave(exchange: Exchange) -> bool:
    """A bare `leave` or `cancel` means the pool if the mail is about no game, and its sender waits there."""
    return bool(exchange.game_id is None and exchange.account and pool.entry_of(exchange.account))


def leave(exchange: Exchange) -> None:
    if not pool.leave(exchange.player()):
        raise Problem("not_found", 'You are not waiting in the pool. If a game has begun, "games" lists it.')
    exchange.game_id = exchange.version = None
    exchange.tell("You will not be matched with anyone.", headline="You have left the pool")


def _queue(command: commands.NewGame) -> pool.Queue:
    other_terms = replace(command, players=None, paces=(), own_name="", rated=False)
    if other_terms != commands.NewGame(with_anyone=True) or len(command.paces) > 1:
        raise Problem(
            "invalid_request",
            "A game with anyone is rated, and on the basic map. You can choose only the number of players and the "
            'pace, as in "new with anyone, 3 players, slow" (or "fast"). On terms of your own, make a game that '
            'anyone can join: "new alpha-sector public".',
        )
    players = command.players or FEWEST_PLAYERS
    if players not in PLAYER_COUNTS:
        raise Problem("invalid_request", PLAYERS_LIMIT)
    return pool.Queue(players, command.paces[0] if command.paces else "normal")
