"""A mail's set-up orders as early answers."""

from typing import cast

from games.mail.handling.exchange import Exchange
from games.models import Game, Seat
from games.outgoing.parts import Board, Heading, Lines
from games.problems import OrdersRefused
from games.services.gameplay import early_answers
from games.words.early_answers import has_any_to_play, misfits, summary
from rules import orders
from rules.early_answers import SetUpOrder, amended, can_answer_ahead, questions_for
from rules.engine import legal_orders
from rules.notation.scripts import read_script
from rules.preview import Preview
from rules.submission import MOST_ORDERS


def answers_in(exchange: Exchange, text: str) -> list[SetUpOrder]:
    """The orders, if they are early answers. An answer to just what the game is asking now is played as any other."""
    lines = (script := read_script(text, MOST_ORDERS)).lines
    given = [written.order for line in lines for written in line.orders]
    # People close with "done", and set-up has no turn to end.
    given = given[:-1] if given[-1:] == [orders.End()] else given
    if script.fault or not given or any(line.condition for line in lines):
        return []
    if not all(isinstance(order, SetUpOrder) for order in given):
        return []
    game, seat = exchange.game_and_seat()
    if game.status != "playing" or not questions_for(position := game.require_position(), seat.color).ships:
        return []
    if exchange.version == game.version and game.waiting_color == seat.color:
        is_placing = not can_answer_ahead(position, seat.color)
        asked = {type(order) for order in legal_orders(position)}
        if all(type(order) in asked for order in given) and (len(given) == 1 or (is_placing and len(given) <= 3)):
            return []
    return cast(list[SetUpOrder], given)


def give(exchange: Exchange, answers: list[SetUpOrder]) -> None:
    game, seat, played, too_late = early_answers.give(
        game_id=exchange.this_game(),
        account=exchange.player(),
        version=exchange.version,
        orders=answers,
        source="mail",
        amend=True,
        received_at=exchange.received_at,
    )
    position = game.require_position()
    if played:
        exchange.answer.played, exchange.answer.orders = True, list(played)
        exchange.tell(headline="Your orders were played")
    elif too_late or misfits(seat.early_answers, position, seat.color):
        exchange.tell(headline="Some of your answers may not be played")
    elif not has_any_to_play(seat.early_answers, position, seat.color):
        exchange.tell(headline="That is settled already")
    elif game.waits_on(exchange.account):
        exchange.tell(headline="Your answers are kept, but another is wanted first")
    else:
        exchange.tell(headline="Your answers are kept until they are asked for")
    for cause in too_late:
        exchange.warn(cause)


def preview(game: Game, seat: Seat, answers: list[SetUpOrder]) -> Preview:
    """Check whether early answers would be refused. No board is shown, since that depends on the others' answers."""
    position, error = game.require_position(), None
    try:
        early_answers.check(game, seat, answers)
    except OrdersRefused as refused:
        error = refused.error
    return Preview([], [], [], None, None, None, error, [], position, position.waiting)


def show_outcome(exchange: Exchange, answers: list[SetUpOrder]) -> None:
    game, seat = exchange.game_and_seat()
    position = game.require_position()
    together = amended(seat.early_answers, early_answers.check(game, seat, answers), position)
    exchange.tell(Heading("Your answers would be"), Lines(summary(together, position, seat.color)))
    for cause in misfits(together, position, seat.color):
        exchange.warn(cause)
    exchange.tell(Board(position))
