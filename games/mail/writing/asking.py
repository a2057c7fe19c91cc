"""The ways to answer that a mail offers: a coach's whole turns, or a few legal orders."""

import logging
from collections.abc import Sequence

from games import words
from games.mail.writing.letters import Letter
from games.outgoing.parts import AnyPart, Cards, Choices, Offers, Paragraph
from games.words import coaching
from games.words.phrases import percent
from rules import decisions, orders
from rules.names import FACES
from rules.notation.reading import read_order
from rules.notation.writing import write_order
from rules.odds import attacker_odds, combat_for
from rules.position import Position

logger = logging.getLogger(__name__)

_FEW_ORDERS = 4


def add_offers(letter: Letter, position: Position) -> bool:
    """Add the coach's offers, and what each number plays. Says whether there were any."""
    try:
        offers = coaching.offers(position)
    except Exception:
        # The player must still be told that it is their move.
        logger.exception("The coach failed in game %s at version %s", letter.game and letter.game.pk, letter.version)
        return False
    letter.choices = choices_for(position, offers)
    taken = {card for offer in offers for card in offer.cards}
    example = offers[0].script.splitlines()[0]
    letter.parts += [
        Paragraph("Tap one of these, or reply with its number. The first is the coach's choice."),
        Offers([(offer.number, offer.title, offer.plan) for offer in offers]),
        Paragraph(f'Or write orders of your own, such as "{example}".'),
        Cards([card for card in dict.fromkeys(words.market(position)) if card.card in taken or _is_a_pick(position)]),
    ]
    if (explained := words.question(position)) != words.wanted(position):
        letter.parts.append(Paragraph(explained, "quiet"))
    return True


def choices_for(position: Position, offers: Sequence[coaching.Offer]) -> list[str]:
    """The orders that a reply of 1, 2 and so on stands for."""
    if isinstance(position.asking, decisions.ChooseDecision):
        return [write_order(orders.Choose(number)) for number in FACES]
    return [offer.script for offer in offers]


def _is_a_pick(position: Position) -> bool:
    return isinstance(position.asking, decisions.CardDecision)


def some_orders(position: Position, *, by_reply: bool) -> list[AnyPart]:
    """Enough to show how orders are written. They are not advice."""
    if position.asking:
        items = [(each.order, each.note if _is_a_pick(position) else "") for each in words.suggestions(position, 7)]
    else:
        typed = [each.order for each in words.suggestions(position, _FEW_ORDERS) if each.order != "end"]
        items = [(order, _odds(position, order)) for order in [*typed[: _FEW_ORDERS - 1], "end"]]
    how = "Reply with your orders" if by_reply else "Send your orders to the address below"
    return [Paragraph(f"{how}, such as:"), Choices(items, ready=by_reply)]


def _odds(position: Position, typed: str) -> str:
    order = read_order(typed)
    if not isinstance(order, orders.Attack | orders.Strike):
        return ""
    return f"{percent(attacker_odds(position, combat_for(position, order)))} to win"
