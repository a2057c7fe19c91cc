"""Commands that teach: the lessons, the puzzles, and the coach's hint."""

from django.conf import settings

from games import lessons
from games.mail.handling.commands.registry import handles
from games.mail.handling.exchange import Exchange
from games.mail.handling.lessons import begin
from games.mail.writing import reply_options
from games.outgoing.parts import Board, Link, Paragraph
from games.problems import Problem
from games.reader import commands
from games.services.gameplay import hints


@handles(commands.Learn, needs_its_own_mail=True)
def learn(exchange: Exchange, command: commands.Learn) -> None:
    kind = command.kind
    if not exchange.address.is_welcome:
        exchange.warn(f"This server is by invitation, and mails {kind}s only to people who are invited.", "Not by mail")
        exchange.tell(Link("Anyone can take them on the web", f"{settings.QUANTUM_URL}/learn"))
        return
    alike, number = lessons.of_kind(kind), command.number
    if not 1 <= number <= len(alike):
        raise Problem("not_found", f"There is no {kind} {number}. They run from 1 to {len(alike)}.")
    begin(exchange, alike[number - 1])


@handles(commands.Hint)
def give_hint(exchange: Exchange, _: commands.Hint) -> None:
    game, seat = exchange.game_and_seat()
    offer, position = hints.hint_for(game=game, seat=seat), game.require_position()
    why = Paragraph(f"Why: {offer.reason}")
    if exchange.answer.played:
        # The answer to played orders ends with the board, and with the coach's offers to tap.
        exchange.tell(f"A hint: {offer.title}. {offer.plan}", why)
        return
    exchange.version, exchange.answer.with_board = game.version, False
    exchange.answer.choices = reply_options.choices_for(position, [offer])
    exchange.tell(reply_options.offers_part(position, [offer]), why, Board(position), headline="A hint")
    exchange.tell(f"Nothing has been played. To play this, reply {offer.number}. Or write orders of your own.")
