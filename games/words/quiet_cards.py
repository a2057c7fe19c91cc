"""The cards that bend a rule with no event of their own. Playing an order again without one shows if it mattered."""

from rules.cards import Command
from rules.chance import ScriptedChance
from rules.engine import apply
from rules.events import CardUsed, Event
from rules.orders import Discard
from rules.position import Position
from rules.refusal import Refusal
from rules.review.turns import Played

QUIET_CARDS: frozenset[Command] = frozenset(
    {
        "agile",
        "eager",
        "energetic",
        "ferocious",
        "ingenious",
        "intelligent",
        "precocious",
        "ravenous",
        "righteous",
        "stealthy",
        "strategic",
    }
)


def with_quiet_cards(played: Played) -> list[Event]:
    """An order's events, after a `CardUsed` for each such card that it needed or that changed its result."""
    if played.step.draws or isinstance(played.order, Discard):
        # What a hand holds matters to these, whatever its cards do.
        return played.step.events
    position, used = played.before, list[Event]()
    for player in played.before.players:
        for card in sorted(QUIET_CARDS.intersection(player.cards)):
            without = position.copy()
            holder = without.player(player.color)
            holder.cards = tuple(each for each in holder.cards if each != card)
            if _goes_the_same(without, played):
                # It stays out, so that one is named of two cards that would each have done.
                position = without
            else:
                used.append(CardUsed(player.color, card))
    return used + played.step.events


def _goes_the_same(position: Position, played: Played) -> bool:
    try:
        applied = apply(position, played.order, ScriptedChance(played.step.dice))
    except Refusal:
        return False
    return applied.events == played.step.events and applied.position.actions == played.after.actions
