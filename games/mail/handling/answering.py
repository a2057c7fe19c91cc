"""Answering a mail's questions. The answers are found before any lock is taken, and open the reply."""

from games.answers import Told, answer_to
from games.mail.handling import game_facts, previews, questions
from games.mail.handling.exchange import Exchange
from games.models import Game
from games.models.mail import Pending
from games.outgoing.parts import AnyPart, Board, Choices, Heading, Paragraph
from games.reader import Reading, Scene
from games.reader.results import Inquiry


def answers_to(exchange: Exchange, reading: Reading, scene: Scene) -> tuple[Told, ...]:
    game = Game.find(exchange.game_id) if reading.inquiries else None
    return tuple(dict.fromkeys(_answer(exchange, each, game, scene) for each in reading.inquiries))


def _answer(exchange: Exchange, inquiry: Inquiry, game: Game | None, scene: Scene) -> Told:
    seat = game.seat_of(exchange.account) if game else None
    told = None
    if game and (seat or exchange.invitation()):
        told = game_facts.told_of(inquiry.topics[0], game, seat, exchange.zone)
    told = told or answer_to(inquiry, scene)
    return told or Told("That has a command", f'Send "{inquiry.command_words or "help"}" in a mail of its own.')


def put_first(exchange: Exchange, answers: tuple[Told, ...]) -> None:
    """What else the mail led to keeps its headline, since that may be a question which must not be missed."""
    parts: list[AnyPart] = [part for each in answers for part in (Heading(each.heading), Paragraph(each.text))]
    if parts and not exchange.answer.headline:
        exchange.answer.headline = answers[0].heading
        del parts[0]
    exchange.answer.parts[:0] = parts


def close(exchange: Exchange, reading: Reading, answers: tuple[Told, ...]) -> None:
    """End the reply to a mail that only asked: with an offer of what it asked about, and with how to go on."""
    exchange.answer.with_board, exchange.answer.choices = False, list(exchange.choices)
    game = exchange.running_game()
    if game and game.seat_of(exchange.account):
        if any(each.shows_board for each in answers):
            _show_the_board(exchange, game, next((each.offers for each in answers if each.offers), ()))
        if game.waits_on(exchange.account) and not exchange.asks:
            exchange.tell("Nothing was played, and it is still your move. You can reply to this mail with your orders.")
    more = 'If that is not what you asked, put it another way, or reply "help".'
    if exchange.answered and game and game.seat_of(exchange.account):
        exchange.unread = "\n".join([*(each.words for each in reading.inquiries), *reading.unread])
        more += ' Nobody else has read your words: "say" passes them on to the table.'
    exchange.tell(Paragraph(more, "quiet"))


def _show_the_board(exchange: Exchange, game: Game, offers: tuple[str, ...]) -> None:
    if exchange.version != game.version:
        exchange.version, exchange.answer.choices = game.version, []
    if offers and game.waits_on(exchange.account):
        _offer(exchange, offers)
    exchange.tell(Board(game.require_position()))


def _offer(exchange: Exchange, offers: tuple[str, ...]) -> None:
    """A yes takes the first, which is the best."""
    pending = Pending(orders=offers[0], readings=offers, is_an_offer=True)
    questions.ask(exchange, pending, "", "Play these orders.")
    replies = ["yes", *map(str, range(2, len(offers) + 1))]
    exchange.answer.choices = list(offers) if len(offers) > 1 else []
    choices = [(reply, previews.in_english(exchange, each)) for reply, each in zip(replies, offers, strict=True)]
    exchange.tell("Nothing has been played. To play it, reply:", Choices(choices))
