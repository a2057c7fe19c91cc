"""Showing what orders would do."""

from fractions import Fraction
from typing import cast

from games import words
from games.mail.handling import decide, early_answers
from games.mail.handling.exchange import Exchange
from games.mail.handling.unread_words import show_unread
from games.outgoing.parts import Board, Heading, Lines, Paragraph
from games.problems import Problem
from games.reader import Reading
from games.services.gameplay import play
from games.words.order_notes import cost_of_a_loss
from games.words.order_phrases import phrase
from games.words.phrases import chance, counted
from games.words.scripts import script_in_words
from rules.events import CardDiscarded, CardTaken, Event
from rules.names import Color
from rules.notation.reading import read_order
from rules.notation.scripts import Fault, read_script
from rules.odds import attacker_stake
from rules.orders import Order, Place, Refresh, Take
from rules.position import Position
from rules.preview import Odds, Preview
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
    in_words = Paragraph(in_english(exchange, first), "notable")
    exchange.tell(in_words, Lines(first.splitlines(), typed=True), headline="A preview: nothing was played")
    if before_a_roll or later:
        exchange.warn("Correct your orders before you send them.")
    elif first in exchange.choices:
        exchange.answer.choices = list(exchange.choices)
        exchange.tell(f"To play these orders, reply {exchange.choices.index(first) + 1}.")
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
    game, seat = exchange.game_and_seat()
    try:
        preview = preview_of(exchange, orders)
    except Problem:
        return
    if not preview.error and (answers := early_answers.answers_in(exchange, orders)):
        early_answers.show_outcome(exchange, answers)
        return
    # An undo never needs chance.
    stop = cast(Order, read_order(preview.needs_chance)) if preview.needs_chance else None
    if story := words.tell_events([*preview.events, *_taking(stop, seat.color)], game.names):
        exchange.tell(Heading("What would happen"), Lines(story))
    if "end" in preview.played:
        before = preview_of(exchange, "\n".join(preview.played[: preview.played.index("end")]))
        if unused := before.position.actions:
            exchange.warn(f"Your turn would end with {counted(unused, 'action')} unused.")
    if preview.error and orders:
        exchange.warn(preview.error.message)
    if stop and (cause := _why_no_more_is_shown(stop, preview)):
        exchange.tell(cause)
    if odds := preview.odds:
        _tell_odds(exchange, odds, preview.position, seat.color)
    heading = Heading(f"The board as it {'would be' if preview.events else 'is'}")
    exchange.tell(heading, Board(preview.position, preview.events))


def _tell_odds(exchange: Exchange, odds: Odds, position: Position, reader: Color) -> None:
    dangerous = " The defender may use Dangerous in place of fighting." if odds.dangerous else ""
    text = f"The attacker's chance of winning this one fight is {chance(Fraction(odds.exact))}, cards included."
    exchange.tell(Paragraph(text + dangerous, "notable"))
    target = odds.combat.defender.at
    if odds.combat.attacker.player == reader and attacker_stake(position, target) != "nothing":
        exchange.warn(f"{cost_of_a_loss(position, target)}.")


def _taking(stop: Order | None, color: Color) -> list[Event]:
    """A preview stops short of taking a card, for want of the market's next one. The card itself is certain."""
    if not isinstance(stop, Take):
        return []
    return [CardTaken(color, stop.card), *([CardDiscarded(color, stop.drop)] if stop.drop else [])]


def _why_no_more_is_shown(stop: Order, preview: Preview) -> str:
    if isinstance(stop, Take):
        return "The orders after that are not shown, since a card is drawn first." if preview.not_played[1:] else ""
    if isinstance(stop, Place):
        return f"Last, you {phrase(stop, preview.position)}. The market is dealt then."
    luck = "the draw" if isinstance(stop, Refresh) else "the dice"
    return f"What follows depends on {luck}, when you {phrase(stop, preview.position)}."
