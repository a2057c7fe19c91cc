"""Answers about the numbered turns that the coach has suggested."""

from games.answers.manual import Told
from games.reader import Scene
from games.reader.mentions import Mentions
from games.words import coaching
from games.words.coaching import Offer
from games.words.phrases import counted, series
from rules import orders

_HOW_RANKED = "The coach ranks them by where the whole turn is likely to leave you, and not by one roll's odds."
_FREE = {orders.Strike: "strike", orders.Warp: "swap", orders.Modify: "change of a 4", orders.Advance: "advance"}


def shown_in(scene: Scene) -> list[Offer]:
    """Those that the answered mail showed. An uncoached player has none, and so gets no advice."""
    if not (scene.position and scene.choices and scene.titles()):
        return []
    return [offer for offer in coaching.offers(scene.position) if offer.script in scene.choices]


def about_suggestions(mentions: Mentions, scene: Scene) -> Told | None:
    """A "why" gets the reason first, and any other question what the choice does."""
    shown = shown_in(scene)
    asked = [offer for offer in shown if offer.number in mentions.choices] or _that_name(mentions, shown) or shown
    if not asked:
        return None
    best, asks_why = asked[0], mentions.asks_why
    if len(asked) == 1:
        told = [best.reason, best.plan] if asks_why else [best.plan, _outline(best)]
        told.append(_outline(best) if asks_why else best.reason)
        return Told(f"Choice {best.number}: {best.title}", " ".join(told))
    outlines = " ".join(f"{offer.number}: {offer.title}. {_outline(offer)}" for offer in asked)
    if asks_why:
        return Told("The choices", f"{_HOW_RANKED} Choice {best.number}: {best.reason} {outlines}")
    return Told("The choices", f'{outlines} Ask "why 1?" for a reason.')


def about_winning_now(scene: Scene) -> Told | None:
    """None unless the coach has found a way. Its best try is always its first choice."""
    best = next((offer for offer in shown_in(scene)[:1] if offer.turn.wins), None)
    if best is None:
        return None
    return Told("You could win in this turn", f"Choice {best.number}: {best.plan} {best.reason}", shows_board=True)


def _that_name(mentions: Mentions, shown: list[Offer]) -> list[Offer]:
    """Those whose orders have the most of the ships, squares and cards that were named."""
    named = {*mentions.squares, *mentions.cards, *(ship.letter or ship.at for ship in mentions.ships)}

    def in_common(offer: Offer) -> int:
        return len(named.intersection(offer.script.replace(";", "").split()))

    most = max(map(in_common, shown), default=0)
    return [offer for offer in shown if most and in_common(offer) == most]


def _outline(offer: Offer) -> str:
    """Its risk, what in it is free, and whether it is the whole turn."""
    turn = offer.turn
    lines = [line for _, line in turn.endings]
    given = [order for _, way in turn.ways for order in way]
    risk = "hangs on a roll" if turn.cases else "rolls no dice"
    if left := [line.end.actions for line in lines if line.is_open]:
        surely = "leaves" if len(left) == len(lines) else "may leave"
        told = f"It {risk}, and {surely} your turn open with {counted(min(left), 'action')}."
    else:
        told = f"It {risk}, and ends your turn." if orders.End() in given else f"It {risk}."
    if free := dict.fromkeys(_FREE[type(order)] for order in given if type(order) in _FREE):
        told += f" The {series(free)} {'is' if len(free) == 1 else 'are'} free."
    return told
