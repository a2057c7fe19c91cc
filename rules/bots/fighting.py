"""The attacks that a fleet could make in its next turn."""

from functools import lru_cache

from rules.bots.fleets import Fleet, Reach
from rules.cards import Command
from rules.decisions import Combat, Combatant
from rules.names import FACES, Square
from rules.odds import attacker_odds
from rules.position import Player, Position
from rules.squares import next_to

Attacks = list[tuple[float, Square, int]]
"""For each enemy ship within range, the best odds against it, its square and which ship has them; best first."""
Hand = tuple[Command, ...]
_COMBAT_CARDS = {"cruel", "ferocious", "rational", "relentless", "scrappy", "stubborn", "dangerous", "strategic"}
# Below these odds an attack is seldom worth an action.
_WORTHWHILE = 0.25


def attack_odds(attacker: Fleet, reach: Reach, fleets: tuple[Fleet, ...]) -> Attacks:
    found = []
    for fleet in fleets:
        if fleet is attacker or not fleet.squares & reach.in_range:
            continue
        by_lead, strategic = _odds_by_lead(attacker.cards, fleet.cards), "strategic" in fleet.cards
        for bit, square, defence in fleet.on_map:
            if strategic and next_to(bit) & fleet.squares != bit:
                defence -= 2
            for number, which, region in reach.fronts:
                if bit & region:
                    if (odds := by_lead[defence - number]) > _WORTHWHILE:
                        found.append((odds, square, which))
                    break
    found.sort(reverse=True)
    return found


def kill_odds(attacks: Attacks) -> tuple[float, float]:
    """The odds of the best attack, and of the best that another ship has."""
    first, _, ship = attacks[0]
    for odds, _, other in attacks:
        if other != ship:
            return first, odds
    return first, 0


@lru_cache(maxsize=256)
def _odds_by_lead(attacking: Hand, defending: Hand) -> dict[int, float]:
    """The attacker's odds, by how much lower its number is than the defender's."""
    return _combat_table(*(tuple(sorted(_COMBAT_CARDS.intersection(hand))) for hand in (attacking, defending)))


@lru_cache(maxsize=256)
def _combat_table(attacking: Hand, defending: Hand) -> dict[int, float]:
    players = [Player("red", (), 1, 1, 1, attacking, []), Player("blue", (), 1, 1, 1, defending, [])]
    position = Position("", "red", players, (), (), 0)
    # Strategic is worth 2, and an attacker can arrange it about half the time.
    edge = ("ferocious" in attacking) + ("strategic" in attacking) - ("ferocious" in defending)
    table = {}
    for lead in range(-len(FACES) - 1, len(FACES)):
        sides = Combatant("red", "A", 0, "", 0, None, None), Combatant("blue", "A", lead + edge, "", 0, None, None)
        odds = float(attacker_odds(position, Combat(*sides, used=())))
        table[lead] = min(odds, 0.5) if "dangerous" in defending else odds
    return table
