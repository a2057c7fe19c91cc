"""Commands that start, join and leave games. A newcomer's first one makes their account."""

from django.conf import settings
from msgspec.structs import replace

from games.mail.handling.commands import newcomers, pool
from games.mail.handling.commands.registry import handles
from games.mail.handling.commands.terms import game_wanted
from games.mail.handling.exchange import Exchange
from games.models import Game
from games.options import GameOptions
from games.outgoing.parts import Lines
from games.problems import Problem
from games.reader import commands
from games.services.accounts import invitees
from games.services.gameplay import invitations, lobby, new_games, rematches
from games.words import duration
from games.words.phrases import series


@handles(commands.Accept, before_orders=True)
def accept(exchange: Exchange, command: commands.Accept) -> None:
    if exchange.invitation() is None:
        seated = exchange.account and exchange.account.seats.filter(game_id=exchange.this_game()).exists()
        raise Problem("not_found", "You already have your seat." if seated else "That invitation is no longer open.")
    account = newcomers.account_for(exchange, command.own_name)
    lobby.take_seat(game_id=exchange.this_game(), account=account, entropy=command.entropy[:200])
    exchange.tell(headline="You have your seat")


def _check_leaving(exchange: Exchange, command: commands.Leave) -> None:
    if exchange.game_id is None and not (command.pool or pool.is_what_to_leave(exchange)):
        raise Problem("invalid_request", 'Say what you leave: reply "leave" to a mail of that game or competition.')


@handles(commands.Leave, check=_check_leaving)
def leave(exchange: Exchange, command: commands.Leave) -> None:
    if command.pool or pool.is_what_to_leave(exchange):
        pool.leave(exchange)
        return
    if command.reason:
        _decline(exchange, command.reason)
        return
    invited = exchange.invitation() is not None
    if not invited and exchange.game_and_seat()[0].status == "playing":
        raise Problem("game_not_open", 'This game has started. To give it up, send "resign".')
    lobby.give_up_seat(game_id=exchange.this_game(), who=exchange.account or exchange.address)
    exchange.tell(headline="You have declined the invitation" if invited else "You have left the game")


def _decline(exchange: Exchange, reason: str) -> None:
    invitations.decline(game_id=exchange.this_game(), who=exchange.account or exchange.address, reason=reason)
    exchange.tell(Lines([f"Your reason: {reason}"]), headline="You have declined the invitation")


@handles(commands.Cancel, check=lambda exchange, _: pool.is_what_to_leave(exchange) or exchange.this_game())
def cancel(exchange: Exchange, _: commands.Cancel) -> None:
    if pool.is_what_to_leave(exchange):
        pool.leave(exchange)
    else:
        lobby.cancel_game(game_id=exchange.this_game(), account=exchange.player())


def _check_new_game(exchange: Exchange, command: commands.NewGame) -> None:
    if command.with_anyone:
        pool.check(exchange, command)
        return
    wanted = game_wanted(command)
    newcomers.check(exchange, command.own_name)
    new_games.options_for(wanted)
    for who in wanted.invite:
        invitees.check(who)


def _propose_new_game(exchange: Exchange, command: commands.NewGame, talk: str) -> tuple[commands.NewGame, str, str]:
    """All that a yes would do is shown, since the mail may be forged. That yes also settles a newcomer's name."""
    name = "" if exchange.account else newcomers.name_for(exchange, command.own_name)
    command = replace(command, own_name=name, message=new_games.clean_message(command.message or talk))
    if command.with_anyone:
        headline, effect = "Do you want to play whoever is next?", "Wait for a rated game with anyone."
    else:
        options = new_games.options_for(game_wanted(command))
        others = series([*command.people, *(f"the {level} bot" for level in command.bots)])
        headline = f"Do you want to start a game{f' with {others}' if others else ''}?"
        effect = "Make the game, and send the invitation." if command.people else "Make the game."
        exchange.tell(_terms_in_brief(options))
    if command.message:
        exchange.tell("Your invitation will say:", Lines([command.message]))
    elif command.people:
        exchange.tell('To put a line of your own in the invitation, add "say" and your words under your yes.')
    if name:
        exchange.tell(f'The others will know you as {name}. For another name, add "call me" and that name.')
    return command, headline, effect


def _terms_in_brief(options: GameOptions) -> str:
    kind = f"{'public' if options.public else 'private'}, {'rated' if options.rated else 'unrated'}"
    title = f", called {options.title}" if options.title else ""
    clock = f"{duration(options.clock.start)} on the clock and {duration(options.clock.increment)} more each turn"
    return f"It would be a {kind} game of Quantum on {options.map.name}{title}, with {clock}."


@handles(commands.NewGame, check=_check_new_game, proposes=_propose_new_game, adds_up=True, needs_its_own_mail=True)
def new_game(exchange: Exchange, command: commands.NewGame) -> None:
    if command.with_anyone:
        pool.enter(exchange, command)
        return
    wanted, name = game_wanted(command), command.own_name
    exchange.turn_to(lobby.create_game(maker=newcomers.account_for(exchange, name), wanted=wanted))
    exchange.tell(headline="Your game is made")
    game = Game.objects.get(pk=exchange.this_game())
    if wanted.play and wanted.invite:
        exchange.tell("The invitation is on its way. You get a mail as soon as the game starts.")
    if not wanted.play:
        exchange.tell("It starts when they have accepted, and you are mailed the result.")
    _tell_of_an_open_seat(exchange, game)


def _tell_of_an_open_seat(exchange: Exchange, game: Game) -> None:
    if game.has_open_seat:
        exchange.tell(
            'A seat is still open. To fill it, reply "invite" and a name, an address or "bot". '
            f'Or have a friend send "join {game.join_code}" to {settings.QUANTUM_MAIL_ADDRESS}.'
        )


@handles(commands.Rematch, needs_its_own_mail=True)
def rematch(exchange: Exchange, _: commands.Rematch) -> None:
    exchange.turn_to(rematches.rematch(game_id=exchange.this_game(), account=exchange.player()))
    exchange.tell(headline="You are in the rematch")
    # Whoever has declined is not invited again unasked.
    _tell_of_an_open_seat(exchange, Game.objects.get(pk=exchange.this_game()))


@handles(commands.Invite, check=lambda exchange, _: exchange.this_game(), adds_up=True)
def invite(exchange: Exchange, command: commands.Invite) -> None:
    """Before the start, or as a substitute."""
    color = exchange.color_named(command.seat) if command.seat else None
    game_id, account = exchange.this_game(), exchange.player()
    if command.person:
        lobby.offer_seat(game_id=game_id, account=account, who=command.person, bot=None, color=color)
    for level in command.bots:
        lobby.offer_seat(game_id=game_id, account=account, who=None, bot=level, color=color)
    exchange.tell(headline="A bot has taken the seat" if command.bots else "The invitation is made")
