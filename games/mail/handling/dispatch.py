"""Carrying out what a mail asks for: its orders, its one command and its table talk."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.mail.handling import confirmations, orders
from games.mail.handling.commands import COMMANDS, information, running_game, seating
from games.mail.handling.commands.new_game_options import is_options, with_options
from games.mail.handling.exchange import Exchange
from games.mail.reading import Command
from games.mail.reading.likeness import is_order
from games.mail.writing.letters import Heading, Lines
from games.mail.writing.news import how_to_accept
from games.models import Game
from games.problems import Problem
from games.services.gameplay import talk

# These are not typed: they are what a confirmation sets going.
_CONFIRMED = {"alias": confirmations.add_alias, "orders": orders.play_orders}
_NUMBER = re.compile(r"\W*([1-9])\W*")
_ANOTHER_GAME = ("new", "rematch")
_DECLINES = re.compile(r"(?:i )?declined?(?:[,.!]|$)", re.IGNORECASE)
_MOST_IGNORED_LINES = 12


def carry_out(exchange: Exchange) -> None:
    reply = exchange.reply
    _read_number(exchange)
    _read_as_invitee(exchange)
    _gather_options(exchange)
    if reply.preview and reply.orders:
        with _reporting(exchange, "There is no preview"):
            orders.preview_orders(exchange)
        if reply.command or reply.said:
            exchange.warn("A preview changes nothing, so the rest of your mail was not done.")
    elif not reply.asks_something:
        if not confirmations.ask_again(exchange):
            advice = 'Write them at the top of your reply, one on each line. Send "help" to see how.'
            exchange.warn(f"No order or command was found in your mail. {advice}", "Nothing was played")
            running_game.tell_how_to_agree(exchange)
    elif exchange.answered is None:
        _ask_first(exchange)
    else:
        _do_everything(exchange)
    if reply.orders and exchange.game_id is None and exchange.account:
        # As in answer to a digest of several games.
        information.list_games(exchange, "")
    _report_the_rest(exchange)


def _read_number(exchange: Exchange) -> None:
    reply = exchange.reply
    picked = [found for line in reply.ignored if (found := _NUMBER.fullmatch(line))]
    if not reply.orders and len(picked) == 1 and int(picked[0][1]) <= len(exchange.choices):
        reply.orders = exchange.choices[int(picked[0][1]) - 1]
        reply.ignored.remove(picked[0][0])


def _read_as_invitee(exchange: Exchange) -> None:
    """For an invitee, read `decline` as leaving, and "yes" or `rematch` as accepting."""
    reply = exchange.reply
    if not exchange.invitation():
        return
    if reply.orders.casefold() == "decline" and reply.command in (None, Command("stop")):
        reply.orders, reply.command = "", reply.command or Command("leave")
    elif not reply.asks_something and any(map(_DECLINES.match, reply.ignored[:3])):
        reply.command = Command("leave")
        reply.ignored = [line for line in reply.ignored if not _DECLINES.match(line)]
    elif _means_accept(exchange):
        reply.command = Command("accept")


def _means_accept(exchange: Exchange) -> bool:
    if exchange.reply.command == Command("rematch"):
        return Game.objects.filter(rematch=exchange.this_game()).exists()
    return exchange.reply.command == Command("confirm") and not exchange.confirmation


def _gather_options(exchange: Exchange) -> None:
    """The options of `new` may stand on lines of their own."""
    reply = exchange.reply
    if reply.command and reply.command.name == "new":
        reply.command = Command("new", with_options(reply.command.argument, filter(is_options, reply.ignored)))
        reply.ignored = [line for line in reply.ignored if not is_options(line)]


def _do_everything(exchange: Exchange) -> None:
    reply, command = exchange.reply, exchange.reply.command
    if command and command.name in _ANOTHER_GAME and (reply.orders or reply.said):
        if reply.orders:
            reply.notes.append(f'"{command.name}" was not done: send it in a mail with no orders.')
            command = None
        else:
            # Its own lock and commit would be a second game's, so it is only reported.
            reply.notes.append(f'What you said was not passed on: send it in a mail with no "{command.name}".')
            reply.said = []
    first = bool(command and command.name in COMMANDS and COMMANDS[command.name].before_orders)
    if command and first:
        _run(exchange, command)
    if reply.orders:
        with _reporting(exchange, "Nothing was played"):
            orders.play_orders(exchange, reply.orders)
    if command and not first:
        _run(exchange, command)
    if reply.said and reply.orders and not exchange.answer.played:
        exchange.warn("What you said was not passed on, since nothing was played. Send it again with your orders.")
    elif reply.said:
        with _reporting(exchange, "That was not passed on"):
            _say(exchange)


def _say(exchange: Exchange) -> None:
    talk.say(game_id=exchange.this_game(), account=exchange.player(), text="\n".join(exchange.reply.said))
    game = exchange.game_and_seat()[0]
    exchange.tell(Lines([f"You said: {' '.join(exchange.reply.said)[:200]}"]))
    if game.is_unfinished:
        exchange.tell("The others will read what you said in their next turn mail.", headline="It is passed on")
    elif game.status == "finished":
        exchange.tell("What you said is on its way to the others.", headline="It is passed on")
    else:
        told = "The game was called off, so what you said is not mailed. The others can read it on the game's page."
        exchange.tell(told, headline="It is on the game's page")
    if any(map(is_order, exchange.reply.said)):
        exchange.warn('What follows "say" is table talk, and is not played. Give an order without it.')


def _run(exchange: Exchange, command: Command) -> None:
    with _reporting(exchange, "That could not be done"):
        if exchange.confirmation and confirmations.is_confirming(exchange):
            confirmed = confirmations.take_confirmed(exchange, exchange.confirmation)
            (_CONFIRMED.get(confirmed.name) or COMMANDS[confirmed.name].handler)(exchange, confirmed.argument)
        elif command.name == "confirm":
            if not running_game.tell_how_to_agree(exchange):
                raise Problem("invalid_request", "The mail that you answered asked for no confirmation.")
        elif (asks := COMMANDS[command.name].asks_first) and (question := asks(exchange, command.argument)):
            exchange.answer.with_board = exchange.answer.played
            confirmations.ask(exchange, command, *question)
        else:
            COMMANDS[command.name].handler(exchange, command.argument)


def _ask_first(exchange: Exchange) -> None:
    """Answer a question, and ask for confirmation of anything else, since mail with no token may be forged."""
    reply, command = exchange.reply, exchange.reply.command
    if command and (command.name == "confirm" or COMMANDS[command.name].only_shows) and not reply.orders:
        _run(exchange, command)
        return
    with _reporting(exchange, "That could not be done"):
        if reply.orders or command is None:
            exchange.game_and_seat()
        if reply.orders:
            command = Command("orders", reply.orders)
        if command is None:
            raise Problem("invalid_request", "To say something at the table, send it as a reply to this mail.")
        if command.name == "new":
            seating.check_new_game(exchange, command.argument)
        exchange.answer.with_board = bool(reply.orders)
        typed = reply.orders.splitlines() or [f"{command.name} {command.argument}"]
        exchange.tell("Anyone can put your address on a mail, so nothing has been done yet. It asked for:")
        exchange.tell(Lines(typed, typed=True))
        if command.name == "new" and reply.ignored:
            exchange.tell('The other lines of your mail were ignored. Any option belongs on the line of "new".')
        confirmations.ask(exchange, command, "Was this you?", "Yes, do that.")
        if reply.said or (reply.orders and reply.command):
            exchange.warn("The rest of your mail was not done. Send it again as a reply to a mail of the game.")


@contextmanager
def _reporting(exchange: Exchange, headline: str) -> Iterator[None]:
    """Run one step. A refusal undoes it alone, and becomes part of the answer."""
    account, told = exchange.account, len(exchange.answer.parts)
    try:
        with transaction.atomic():
            yield
    except Problem as problem:
        exchange.account = account
        del exchange.answer.parts[told:]
        exchange.warn(problem.detail, headline)


def _report_the_rest(exchange: Exchange) -> None:
    reply = exchange.reply
    for note in reply.notes[:_MOST_IGNORED_LINES]:
        exchange.warn(note)
    if reply.stray:
        exchange.warn("These lines stood inside the quoted mail, so they were not played. Write above the quote.")
        exchange.tell(Lines(reply.stray[:_MOST_IGNORED_LINES], typed=True))
    if (seat := exchange.invitation()) and not exchange.asks:
        exchange.tell(Heading("Your invitation is open"), *how_to_accept(seat.color, exchange.account))
    # Mail with no token may be a stranger's, and we are not to carry their words to someone else.
    if reply.ignored and exchange.answered:
        shown = [line[:200] for line in reply.ignored[:_MOST_IGNORED_LINES]]
        more = len(reply.ignored) - len(shown)
        exchange.tell(Heading("Ignored, as no order"), Lines(shown + [f"(and {more} more lines)"] * bool(more)))
