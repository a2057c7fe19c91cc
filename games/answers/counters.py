"""What a card would make of one player's research and dominance."""

from collections.abc import Collection
from typing import NamedTuple

from games.words.phrases import counted, series
from rules.cards import Card, breakthrough_at
from rules.names import FACES
from rules.position import Player

INFAMY = 6


class _Change(NamedTuple):
    when: str
    research: int = 0
    dominance: int = 0


_CHANGES: dict[Card, _Change] = {
    "aggression": _Change("Taking Aggression", dominance=2),
    "brilliant": _Change("Starting a turn with Brilliant", research=2),
    "cerebral": _Change("Using Cerebral", research=3, dominance=-1),
    "plundering": _Change("A kill with Plundering", research=3),
    "ravenous": _Change("A kill with Ravenous", dominance=2),
    "tyrannical": _Change("Using Tyrannical", research=-1, dominance=1),
}


def kills_to_a_cube(dominance: int, cards: Collection[Card]) -> int:
    return len(range(dominance, INFAMY, 2 if "ravenous" in cards else 1))


def with_the_card(card: Card, player: Player) -> str:
    """Empty for a card that changes neither."""
    change = _CHANGES.get(card)
    if change is None:
        return ""
    research = min(player.research + change.research, max(FACES))
    dominance = min(player.dominance + change.dominance, INFAMY)
    if research < 1 or dominance < 1:
        return f"You cannot use {card.title()} while your {'research' if research < 1 else 'dominance'} is 1."
    counters = [("research", player.research, research), ("dominance", player.dominance, dominance)]
    changed = series(f"your {name} from {was} to {now}" for name, was, now in counters if now != was)
    if not changed:
        return ""
    told = f"{change.when} would take {changed}."
    if change.dominance > 0 and dominance == INFAMY:
        return f"{told} That places a cube."
    if change.dominance > 0:
        kills = kills_to_a_cube(dominance, [*player.cards, card])
        return f"{told} Then {counted(kills, 'more kill')} would place a cube."
    return f"{told} That earns a card." if research >= breakthrough_at(player.cards) else told
