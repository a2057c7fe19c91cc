"""Answering a mail's questions. The answers are found before any lock is taken, and open the reply."""

from games.answers import Told, answer_to
from games.mail.handling import asking, game_facts, previews
from games.mail.handling.commands import competitions
from games.mail.handling.exchange import Exchange
from games.mail.handling.unread_words import has_listeners
from games.models import Game
from games.outgoing.parts import AnyPart, Board, Choices, Heading, Paragraph
from games.reader import Reading, Scene
from games.reader.results import Inquiry


def answers_to(exchange: Exchange, reading: Reading, scene: Scene) -> tuple[Told, ...]:
    game = exchange.game_as_read()
    found = [_answer(exchange, each, each.topics[0], game, scene) for each in reading.inquiries]
    if len(found) == 1 and (inquiry := reading.inquiries[0]).is_in_doubt and not reading.asks_something:
        found.append(_answer(exchange, inquiry, inquiry.topics[1], game, scene))
    return tuple(dict.fromkeys(filter(None, found)))


def _answer(exchange: Exchange, inquiry: Inquiry, topic: str, game: Game | None, scene: Scene) -> Told | None:
    seat = game.seat_of(exchange.account) if game else None
    if game and (seat or exchange.invitation()):
        return answer_to(inquiry, topic, scene, game_facts.Facts(inquiry.mentions, game, seat, exchange.zone).told_of)
    return answer_to(inquiry, topic, scene)


def put_first(exchange: Exchange, reading: Reading, answers: tuple[Told, ...]) -> None:
    """What else the mail led to keeps its headline, as a question that must not be missed. An offer or talk can be."""
    parts: list[AnyPart] = [part for each in answers for part in (Heading(each.heading), Paragraph(each.text))]
    is_a_sideline = reading.is_an_offer or not (reading.gives_orders or reading.command or exchange.asks)
    if parts and is_a_sideline and exchange.answered and exchange.answer.headline and not exchange.answer.played:
        parts.append(Heading(exchange.answer.headline))
        exchange.answer.headline = ""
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
            _show_the_board(exchange, game, answers[0].offers)
        if game.waits_on(exchange.account) and not exchange.asks:
            exchange.tell("Nothing was played, and it is still your move. You can reply to this mail with your orders.")
    if exchange.competition_id and exchange.account and not exchange.game_id:
        competitions.offer_replies(exchange)
    more = 'If that is not what you asked, put it another way, or reply "help".'
    if has_listeners(exchange):
        exchange.unread = "\n".join([*(each.words for each in reading.inquiries), *reading.remarks])
        more += ' Nobody else has read your words: "say" passes them on.'
    exchange.tell(Paragraph(more, "quiet"))


def _show_the_board(exchange: Exchange, game: Game, offers: tuple[str, ...]) -> None:
    if exchange.version != game.version:
        exchange.version, exchange.answer.choices = game.version, []
    if offers and game.waits_on(exchange.account):
        _offer(exchange, offers)
    exchange.tell(Board(game.require_position()))


def _offer(exchange: Exchange, offers: tuple[str, ...]) -> None:
    """A yes takes the first, which is the best."""
    asking.offer_orders(exchange, offers)
    replies = ["yes", *map(str, range(2, len(offers) + 1))]
    exchange.answer.choices = list(offers) if len(offers) > 1 else []
    choices = [(reply, previews.in_english(exchange, each)) for reply, each in zip(replies, offers, strict=True)]
    exchange.tell("Nothing has been played. To play it, reply:", Choices(choices))
