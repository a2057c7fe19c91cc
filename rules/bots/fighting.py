"""The attacks that a fleet could make in its next turn."""

from functools import lru_cache

from rules.bots.chart import Sortie
from rules.cards import Command
from rules.decisions import Combat, Combatant
from rules.names import FACES, Square
from rules.odds import attacker_odds
from rules.position import Player, Position
from rules.squares import BIT, Region, next_to

Hand = tuple[Command, ...]
_COMBAT_CARDS = {"cruel", "ferocious", "rational", "relentless", "scrappy", "stubborn", "dangerous", "strategic"}
# Below these odds an attack is seldom worth an action.
_WORTHWHILE = 0.25


def attack_odds(
    position: Position, attacker: Player, sorties: tuple[Sortie, ...], enemies: Region
) -> list[tuple[float, Square, int]]:
    """For each enemy ship within range, the best odds against it, its square and which ship has them; best first."""
    in_range, fronts = _fronts(sorties)
    found: list[tuple[float, Square, int]] = []
    if not in_range & enemies:
        return found
    for defender in position.players:
        if defender is attacker:
            continue
        by_lead = _odds_by_lead(attacker.cards, defender.cards)
        for ship in defender.ships:
            if ship.at and (bit := BIT[ship.at]) & in_range:
                supported = "strategic" in defender.cards and next_to(bit) & defender.squares() != bit
                for number, which, region in fronts:
                    if bit & region:
                        if (odds := by_lead[ship.number - 2 * supported - number]) > _WORTHWHILE:
                            found.append((odds, ship.at, which))
                        break
    found.sort(reverse=True)
    return found


@lru_cache(maxsize=512)
def _fronts(sorties: tuple[Sortie, ...]) -> tuple[Region, list[tuple[int, int, Region]]]:
    """Everything in range, and each attack's number, ship and range, strongest first."""
    in_range, fronts = 0, []
    for which, sortie in enumerate(sorties):
        for number, region in sortie.attacks:
            in_range |= region
            fronts.append((number, which, region))
    return in_range, sorted(fronts)


def kill_odds(attacks: list[tuple[float, Square, int]]) -> tuple[float, float]:
    """The odds of the best attack, and of the best that another ship has."""
    if not attacks:
        return 0, 0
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
