"""The ways to answer that a mail offers: a coach's whole turns, or a few legal orders."""

import logging
from collections.abc import Sequence

from games import words
from games.mail.writing.letters import Ending, Letter
from games.outgoing.parts import AnyPart, Board, Choices, Offers, Paragraph
from games.picture.marks import worth_marking
from games.words import coaching
from games.words.order_notes import to_win_the_fight
from games.words.phrases import series
from rules import decisions, orders
from rules.chance import ScriptedChance
from rules.engine import apply, legal_orders
from rules.engine.play import has_ability
from rules.names import FACES
from rules.notation.reading import read_order
from rules.notation.writing import write_order
from rules.odds import attacker_odds, combat_for
from rules.position import Position
from rules.review.choices import up_to_the_roll

logger = logging.getLogger(__name__)

HOW_TO_PICK = Paragraph("Reply with a number. The first is the coach's pick.", "quiet")
_KNACKS = {1: "strikes", 2: "carries", 3: "swaps", 4: "turns into a 3 or 5", 5: "flies diagonally", 6: "re-rolls free"}
# One of these must be legal for a ship, if its ability is to be of use in this turn. A 1 may move before it strikes.
_KNACK_NEEDS: dict[int, tuple[type[orders.Order], ...]] = {
    1: (orders.Strike, orders.Move),
    2: (orders.Transport,),
    3: (orders.Warp,),
    4: (orders.Modify,),
    5: (orders.Move, orders.Attack),
    6: (orders.Reconfigure,),
}
_FIRST_CUBE = "A cube costs 2 actions, and needs ships beside a planet that add up to its number."
_FEW_ORDERS = 4
FEWEST_OFFERS = 2


def coached_endings(letter: Letter, position: Position, below: list[list[AnyPart]]) -> list[Ending]:
    """The ways to lay out the coach's offers over one of `below`, the fullest first. None if the coach fails."""
    try:
        offers = coaching.offers(position)
    except Exception:
        # The player must still be told that it is their move.
        logger.exception("The coach failed in game %s at version %s", letter.game and letter.game.pk, letter.version)
        return []

    def ending(shown: Offers, rest: list[AnyPart], *, has_tips: bool = False) -> Ending:
        kept = offers[: len(shown.items)]
        besides = _other_replies(position, kept, has_tips=has_tips)
        return Ending([_how_to_pick(kept), shown, besides, *rest], choices_for(position, kept))

    in_full = offers_part(position, offers, in_brief=True)
    fewer, alone = (_shortened(position, in_full, count) for count in (FEWEST_OFFERS, 1))
    usual = [ending(each, rest, has_tips=tips) for rest in below for each in (in_full, fewer) for tips in (True, False)]
    # A letter that is too long even with one offer ends with the last of these, and so keeps its choice.
    return [*usual, ending(alone, below[-1]), usual[-1]]


def _shortened(position: Position, shown: Offers, count: int) -> Offers:
    if isinstance(position.asking, decisions.ChooseDecision) and count > 1:
        # Any number plays here, so a list has them all, and their titles say what they do.
        return Offers([(number, title, "") for number, title, _ in shown.items], shown.boards)
    return Offers(shown.items[:count], shown.boards[:count])


def _how_to_pick(offers: Sequence[coaching.Offer]) -> Paragraph:
    if offers[1:]:
        return HOW_TO_PICK
    return Paragraph(f"Reply {offers[0].number} to play the coach's pick.", "quiet")


def _other_replies(position: Position, offers: Sequence[coaching.Offer], *, has_tips: bool) -> Paragraph:
    preview = next((f'"preview {offer.number}", ' for offer in offers if offer.brief != offer.plan), "")
    if not has_tips:
        return Paragraph(f'Or write your own, or reply {preview}"hint" or "help".', "quiet")
    own = f'Or write your own, such as "{offers[0].script.splitlines()[0]}".'
    more = f'You can also reply {preview}"hint", "help" or "coach off".'
    return Paragraph(" ".join(filter(None, [own, _what_to_know(position), more])), "quiet")


def _what_to_know(position: Position) -> str:
    """The least that a newcomer needs, to write orders of their own."""
    if position.asking:
        explained = words.question(position)
        return "" if explained == words.wanted(position) else explained
    knacks = _knacks(position)
    has_only_a_home = len(position.player(position.turn).cubes) == 1
    return f"{knacks} {_FIRST_CUBE}".lstrip() if has_only_a_home and position.actions else knacks


def _knacks(position: Position) -> str:
    """The abilities that can still be used in this turn."""
    player, legal = position.player(position.turn), legal_orders(position)
    told = []
    for number, needs in _KNACK_NEEDS.items():
        alike = [ship for ship in player.ships if ship.number == number and ship.at]
        ordered = {getattr(order, "ship", "") for order in legal if isinstance(order, needs)}
        if able := [ship for ship in alike if ship.id in ordered and has_ability(position, player, ship)]:
            which = "" if able == alike else f" on {series((ship.at for ship in able), 'or')}"
            told.append(f"{number}{which} {_KNACKS[number]}")
    return f"Your {series(told)}." if told else ""


def offers_part(position: Position, offers: Sequence[coaching.Offer], *, in_brief: bool = False) -> Offers:
    """Each is drawn as far as its first roll, unless none of them would mark the board."""
    boards = [Board(*up_to_the_roll(position, offer.turn.opening.orders)) for offer in offers]
    if not any(worth_marking(board.recent) for board in boards):
        boards = []
    return Offers([(offer.number, offer.title, offer.brief if in_brief else offer.plan) for offer in offers], boards)


def choices_for(position: Position, offers: Sequence[coaching.Offer]) -> list[str]:
    """The orders that a reply of 1, 2 and so on stands for."""
    if isinstance(position.asking, decisions.ChooseDecision):
        return [write_order(orders.Choose(number)) for number in FACES]
    return [offer.script for offer in offers]


def is_a_pick(position: Position) -> bool:
    return isinstance(position.asking, decisions.CardDecision)


def cards_to_end_with(position: Position) -> list[AnyPart]:
    """To end the turn first, and then be asked for the card that it earned, would cost a mail more."""
    if position.asking or position.actions:
        return []
    picking = apply(position, orders.End(), ScriptedChance()).position
    if not (is_a_pick(picking) and picking.waiting and picking.waiting.player == position.turn):
        return []
    items = [(each.order, each.note) for each in words.suggestions(picking, 7) if each.order != "refresh"]
    return [Paragraph("You have earned a card. To take it and end your turn, reply:"), Choices(items)]


def some_orders(position: Position, *, by_reply: bool) -> list[AnyPart]:
    """Enough to show how orders are written. They are not advice, so no search goes into them."""
    how = "Reply with your orders" if by_reply else "Send your orders to the address below"
    if position.asking:
        items = [(each.order, each.note if is_a_pick(position) else "") for each in words.suggestions(position, 7)]
        return [Paragraph(f"{how}, such as:"), Choices(items, ready=by_reply)]
    # With `most=0`, only the essential suggestions come: the constructs, the attacks and `end`.
    typed = [each.order for each in words.suggestions(position, most=0) if each.order != "end"]
    legal = legal_orders(position)
    if orders.Research() in legal:
        typed.append("research")
    items = [(order, _odds(position, order)) for order in [*typed[: _FEW_ORDERS - 1], "end"]]
    move = next((order for order in legal if isinstance(order, orders.Move | orders.Deploy)), None)
    example = f' "{write_order(move)}" or' if move else ""
    return [Paragraph(f"{how}, such as{example}:"), Choices(items, ready=by_reply)]


def _odds(position: Position, typed: str) -> str:
    order = read_order(typed)
    if not isinstance(order, orders.Attack | orders.Strike):
        return ""
    return to_win_the_fight(attacker_odds(position, combat_for(position, order)))
