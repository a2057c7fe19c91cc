"""Showing what orders would do."""

from fractions import Fraction

from games import words
from games.mail.handling import ahead
from games.mail.handling.exchange import Exchange
from games.mail.writing.letters import Board, Heading, Lines, Paragraph
from games.problems import Problem
from games.services.gameplay import play
from games.words.phrases import chance, counted
from rules.notation.scripts import read_script
from rules.preview import Preview
from rules.submission import MOST_ORDERS


def preview_of(exchange: Exchange, orders: str) -> Preview:
    game, seat = exchange.game_and_seat()
    if answers := ahead.answers_in(exchange, orders):
        return ahead.preview(game, seat, answers)
    return play.preview_orders(game=game, seat=seat, version=exchange.version, script=read_script(orders, MOST_ORDERS))


def in_one_line(orders: str) -> str:
    """A semicolon after a condition would put the rest under it."""
    return (" / " if ":" in orders else "; ").join(orders.splitlines())


def show_outcome(exchange: Exchange, orders: str) -> None:
    """The board as the orders would leave it, up to their first roll. With no orders, the board as it is."""
    game = exchange.game_and_seat()[0]
    try:
        preview = preview_of(exchange, orders)
    except Problem:
        return
    if not preview.error and (answers := ahead.answers_in(exchange, orders)):
        ahead.show_outcome(exchange, answers)
        return
    if story := words.tell_events(preview.events, game.names):
        exchange.tell(Heading("What would happen"), Lines(story))
    if "end" in preview.played:
        before = preview_of(exchange, "\n".join(preview.played[: preview.played.index("end")]))
        if unused := before.position.actions:
            exchange.warn(f"Your turn would end with {counted(unused, 'action')} unused.")
    if preview.error and orders:
        exchange.warn(preview.error.message)
    if preview.needs_chance:
        exchange.tell(f'What follows hangs on the roll or draw of "{preview.needs_chance}".')
    if odds := preview.odds:
        dangerous = " The defender may use Dangerous in place of fighting." if odds.dangerous else ""
        text = f"The attacker's chance of winning is {chance(Fraction(odds.exact))}, cards included.{dangerous}"
        exchange.tell(Paragraph(text, "notable"))
    exchange.tell(Heading(f"The board as it {'would be' if orders else 'is'}"), Board(preview.position, preview.events))
