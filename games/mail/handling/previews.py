"""Showing what orders would do."""

from fractions import Fraction

from games import words
from games.mail.handling import decide, early_answers
from games.mail.handling.exchange import Exchange
from games.mail.handling.unread_words import show_unread
from games.outgoing.parts import Board, Heading, Lines, Paragraph
from games.problems import Problem
from games.reader import Reading
from games.services.gameplay import play
from games.words.phrases import chance, counted
from games.words.scripts import script_in_words
from rules.notation.scripts import Fault, read_script
from rules.preview import Preview
from rules.submission import MOST_ORDERS


def preview_of(exchange: Exchange, orders: str) -> Preview:
    game, seat = exchange.game_and_seat()
    if answers := early_answers.answers_in(exchange, orders):
        return early_answers.preview(game, seat, answers)
    return play.preview_orders(game=game, seat=seat, version=exchange.version, script=read_script(orders, MOST_ORDERS))


def in_english(exchange: Exchange, orders: str) -> str:
    return script_in_words(orders, exchange.game_and_seat()[0].require_position())


def show_preview(exchange: Exchange, reading: Reading, decision: decide.Preview) -> None:
    first, *others = reading.orders
    before_a_roll = preview_of(exchange, first).error
    later = None if before_a_roll else reading.refusal or _never_playable(exchange, first)
    exchange.answer.with_board = False
    exchange.tell(Lines(first.splitlines(), typed=True), headline="A preview: nothing was played")
    if before_a_roll or later:
        exchange.warn("Correct your orders before you send them.")
    elif decision.would_be_played:
        exchange.tell('To play these orders, send them again without "preview".')
    else:
        exchange.warn("Sent as it is, your reply would not be played at once: you would be asked about it first.")
    if others:
        exchange.tell("It could also mean:", Lines([in_english(exchange, each) for each in others]))
    show_unread(exchange, reading.unread)
    for doubt in decision.doubts:
        exchange.warn(doubt)
    if later:
        exchange.warn(later.message)
    show_outcome(exchange, first)


def _never_playable(exchange: Exchange, orders: str) -> Fault | None:
    """An order after the first roll that no dice would allow."""
    game, seat = exchange.game_and_seat()
    if early_answers.answers_in(exchange, orders):
        return None
    return play.preview_plan(
        game=game, seat=seat, version=exchange.version, script=read_script(orders, MOST_ORDERS)
    ).error


def show_outcome(exchange: Exchange, orders: str) -> None:
    """The board as the orders would leave it, up to their first roll. With no orders, the board as it is."""
    game = exchange.game_and_seat()[0]
    try:
        preview = preview_of(exchange, orders)
    except Problem:
        return
    if not preview.error and (answers := early_answers.answers_in(exchange, orders)):
        early_answers.show_outcome(exchange, answers)
        return
    if story := words.tell_events(preview.events, game.names):
        exchange.tell(Heading("What would happen"), Lines(story))
    if "end" in preview.played:
        before = preview_of(exchange, "\n".join(preview.played[: preview.played.index("end")]))
        if unused := before.position.actions:
            exchange.warn(f"Your turn would end with {counted(unused, 'action')} unused.")
    if preview.error and orders:
        exchange.warn(preview.error.message)
    # Taking a card draws the next one for the market, which is nothing to wait for.
    if preview.needs_chance and not preview.needs_chance.startswith("take "):
        exchange.tell(f'What follows hangs on the roll or draw of "{preview.needs_chance}".')
    if odds := preview.odds:
        dangerous = " The defender may use Dangerous in place of fighting." if odds.dangerous else ""
        text = f"The attacker's chance of winning is {chance(Fraction(odds.exact))}, cards included.{dangerous}"
        exchange.tell(Paragraph(text, "notable"))
    exchange.tell(Heading(f"The board as it {'would be' if orders else 'is'}"), Board(preview.position, preview.events))
