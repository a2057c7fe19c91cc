"""What the ships' squares promise and threaten for each player's next turn."""

from msgspec import Struct

from rules.bots.building import Prospects, best_prospects
from rules.bots.fighting import Attacks, attack_odds, kill_odds
from rules.bots.fleets import Fleet, Makeup, reach_of
from rules.names import Square
from rules.squares import Region


class Outlook(Struct, frozen=True, gc=False, cache_hash=True):
    """It names no square, so that many positions share one."""

    makeup: Makeup
    prospects: Prospects | None = None
    """None for a player whose next turn was not looked into."""
    sites: int = 0
    in_the_void: int = 0
    distance: int = 0
    ships_at_risk: float = 0
    crew_at_risk: float = 0
    """The best odds that anyone has against a ship that the next cube needs."""
    targets: int = 0
    first_kill: float = 0
    second_kill: float = 0


def outlooks_of(fleets: tuple[Fleet, ...], seats: tuple[int, ...]) -> tuple[list[Outlook], Attacks]:
    """By seat, and the attacks of the last of `seats`. Those move in that order, and nobody else is looked into."""
    occupied = 0
    for fleet in fleets:
        occupied |= fleet.squares
    found: dict[int, Outlook] = {}
    danger: dict[Square, float] = {}
    attacks: Attacks = []
    for seat in seats:
        for odds, square, _ in attacks:
            if odds > danger.get(square, 0):
                danger[square] = odds
        found[seat], attacks = _outlook(fleets[seat], fleets, occupied, danger)
    return [found.get(seat) or Outlook(fleet.makeup) for seat, fleet in enumerate(fleets)], attacks


def _outlook(
    fleet: Fleet, fleets: tuple[Fleet, ...], occupied: Region, danger: dict[Square, float]
) -> tuple[Outlook, Attacks]:
    reach, knack = reach_of(fleet, occupied), fleet.knack
    if "arrogant" in fleet.cards and all(len(fleet.on_map) > len(each.on_map) for each in fleets if each is not fleet):
        knack = knack._replace(spare=knack.spare + 1)
    prospects = best_prospects(fleet.sites, occupied ^ fleet.squares, knack, reach.legs)
    ships_at_risk = crew_at_risk = first_kill = second_kill = 0.0
    if danger:
        for _, square, number in fleet.on_map:
            if risk := danger.get(square):
                ships_at_risk += risk
                if risk > crew_at_risk and number in prospects.crew:
                    crew_at_risk = risk
    if attacks := attack_odds(fleet, reach, fleets):
        first_kill, second_kill = kill_odds(attacks)
    outlook = Outlook(
        fleet.makeup,
        prospects,
        len(fleet.sites.planets),
        (fleet.squares & fleet.chart.void).bit_count(),
        fleet.distance,
        ships_at_risk,
        crew_at_risk,
        len(attacks),
        first_kill,
        second_kill,
    )
    return outlook, attacks
