"""Which legal orders a wish fits."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from games.reader import descriptions
from games.reader.clauses import is_lacking
from games.reader.descriptions import Known
from games.reader.meanings import Place, Ship, Wish
from games.reader.orders_so_far import Entry
from games.reader.possible_positions import AnyOrder, Possible, kind_of
from games.reader.set_up import SetUp
from rules import decisions, orders
from rules.early_answers import home_of
from rules.position import Position
from rules.squares import BIT

# The fields of the typed orders that go by another name in a wish.
ROLE_OF_FIELD = {"passenger": "other", "at": "to", "planet": "to", "approach": "origin", "using": "card"}
# These are ordered by a card's name, or spend one.
_CARD_ORDERS = ("flexible", "nomadic", "resourceful", "cerebral", "tyrannical")
_ON_PLANETS = ("construct", "infamy", "home", "relocate")


class Fit(NamedTuple):
    orders: tuple[AnyOrder, ...]
    """One, but for a side of the home in set-up, which is a place at each home that the player may get."""
    assumed: str = ""
    """What was not said, as the writer is told it."""


def roles_of(order: AnyOrder, position: Position) -> dict[str, Any]:
    """What an order names, and what its decision names for it."""
    roles = {ROLE_OF_FIELD.get(name, name): value for name, value in asdict(order).items()}
    asking = position.asking
    if kind_of(order) in _CARD_ORDERS:
        roles["card"] = kind_of(order)
    elif isinstance(order, orders.Take):
        roles["dropped"] = roles.pop("drop")
    elif isinstance(order, orders.Choose) and isinstance(asking, decisions.ChooseDecision):
        roles |= {"ship": asking.ship, "card": "clever"}
    elif isinstance(order, orders.Advance | orders.Retreat) and isinstance(asking, decisions.AdvanceDecision):
        side = asking.combat.defender if isinstance(order, orders.Advance) else asking.combat.attacker
        roles |= {"ship": asking.ship, "to": side.at}
    return roles


def is_mentioned(wanted: Ship | Place | str | int, entry: Entry, known: Known) -> bool:
    roles = roles_of(entry.order, entry.before[0].position) if entry.before else {}
    return any(descriptions.is_value(wanted, value, known) for value in roles.values())


def fits(wish: Wish, possibles: list[Possible], known: Known) -> list[Fit]:
    """The legal orders that fit a wish, in any of the positions. Its kinds are tried in turn until one has any."""
    kinds = wish.kinds
    if is_lacking(wish) and "to" in wish.needs:
        # "Go" alone is not an advance.
        kinds = kinds[:1]
    for kind in kinds:
        found = [fit for possible in possibles for fit in _fits_in(wish, kind, possible, known)]
        if found:
            return [*dict.fromkeys(fit for fit in found if not fit.assumed)] or [*dict.fromkeys(found)]
    return []


def _fits_in(wish: Wish, kind: str, possible: Possible, known: Known) -> list[Fit]:
    legal, position = possible.legal.get(kind, []), possible.position
    if not legal or (kind == "transport" and not wish.other):
        return []
    possible.budget.spend(1 + len(legal) // 20)
    if kind == "reorganize":
        return [Fit((order,)) for order in _reorganizations(wish, position, known)]
    found = list(_Matcher(wish, position, known).among(legal))
    if not found and kind == "warp":
        found = list(_Matcher(replace(wish, ship=wish.other, other=wish.ship), position, known).among(legal))
    if not found and kind == "move" and wish.to and wish.to.is_planet:
        return _moves_into_orbit(wish, legal, position, known)
    if isinstance(possible, SetUp) and kind == "place" and wish.to and wish.to.side:
        return _at_every_home(found, possible)
    return [Fit((order,), _spent_unasked(order, wish)) for order in _plainest(found, wish, position, known)]


class _Matcher:
    def __init__(self, wish: Wish, position: Position, known: Known) -> None:
        self.wish, self.position, self.known = wish, position, known
        described = [descriptions.own_ships(ship, position, known) for ship in (wish.ship, wish.which) if ship]
        self.ships = set.intersection(*described) if described else None
        self.others = descriptions.own_ships(wish.other, position, known) if wish.other else None
        self.squares = {ship.id: ship.at for ship in position.player(known.color).ships}

    def among(self, legal: list[AnyOrder]) -> Iterator[AnyOrder]:
        for order in legal:
            # Most orders are another ship's, and this spares working out their roles.
            if self.ships is not None and hasattr(order, "ship") and order.ship not in self.ships:
                continue
            roles = roles_of(order, self.position)
            if self._has_ships(roles) and self._has_places(order, roles) and self._has_values(order, roles):
                yield order

    def _has_ships(self, roles: dict[str, Any]) -> bool:
        for role, letters in (("ship", self.ships), ("other", self.others)):
            if letters is not None and roles.get(role) not in letters:
                return False
        if self.wish.target is None:
            return True
        seen_from = self.squares.get(roles.get("ship", ""))
        return "target" in roles and descriptions.is_enemy(
            self.wish.target, roles["target"], seen_from, self.position, self.known
        )

    def _has_places(self, order: AnyOrder, roles: dict[str, Any]) -> bool:
        ship_at = self.squares.get(roles.get("ship", ""))
        roles = {"origin": ship_at} | roles
        for role in ("to", "origin", "drop"):
            wanted: Place | None = getattr(self.wish, role)
            if wanted is None:
                continue
            if role not in roles:
                return False
            has_a_landmark = wanted.steps or wanted.is_planet or wanted.is_central
            if wanted.side and not (has_a_landmark or kind_of(order) in ("place", "deploy")):
                # A ship that moves "to the left" is not sent to the left of some planet.
                return False
            if kind_of(order) in _ON_PLANETS:
                is_it = roles[role] in descriptions.planets(wanted, self.position)
            else:
                is_it = descriptions.is_square(wanted, roles[role], ship_at, self.position)
            if not is_it:
                return False
        return True

    def _has_values(self, order: AnyOrder, roles: dict[str, Any]) -> bool:
        wish = self.wish
        if wish.rolls_own_die and roles.get("card") not in ("relentless", "scrappy"):
            return False
        if wish.kept and roles.get("card") in (wish.kept, wish.also_kept):
            return False
        if wish.is_free and not _is_free(order):
            return False
        wanted = {"number": wish.number, "card": wish.card, "dropped": wish.dropped, "owner": wish.owner}
        return all(value in (0, "", "theirs", roles.get(role)) for role, value in wanted.items())


def _is_free(order: AnyOrder) -> bool:
    if isinstance(order, orders.Move | orders.Attack | orders.Transport):
        return order.using is not None
    return not isinstance(order, orders.Reconfigure) or order.free


def _plainest(found: list[AnyOrder], wish: Wish, position: Position, known: Known) -> list[AnyOrder]:
    """As in the notation, a roll is paid for unless it is called free, and a ship attacks from where it stands."""
    player = position.player(known.color)
    plainer = []
    for order in found:
        if isinstance(order, orders.Reconfigure) and order.free and replace(order, free=False) in found:
            continue
        if isinstance(order, orders.Attack):
            in_place = replace(order, approach=player.ship(order.ship).at)
            if order != in_place and in_place in found:
                continue
        plainer.append(order)
    return plainer


def _spent_unasked(order: AnyOrder, wish: Wish) -> str:
    card = kind_of(order) if kind_of(order) in _CARD_ORDERS else getattr(order, "using", None)
    if not card or wish.card:
        return ""
    return f"That uses your {card.title()} card, which you did not name. You keep the card."


def _moves_into_orbit(wish: Wish, legal: list[AnyOrder], position: Position, known: Known) -> list[Fit]:
    assert wish.to
    orbits = sum(position.board.planets[each].orbit for each in descriptions.planets(wish.to, position))
    moves = _Matcher(replace(wish, to=None), position, known).among(legal)
    assumed = "No ship can stand on a planet, so that is a square beside it."
    return [Fit((move,), assumed) for move in moves if isinstance(move, orders.Move) and BIT[move.to] & orbits]


def _at_every_home(found: list[AnyOrder], set_up: SetUp) -> list[Fit]:
    """ "A north" is for whichever home its author gets."""
    places = [order for order in found if isinstance(order, orders.Place) and order.at]
    ships = dict.fromkeys(place.ship for place in places)
    by_home = {(place.ship, home_of(place.at or "", set_up.position)): place for place in places}
    rows = [tuple(by_home[ship, home] for home in set_up.homes if (ship, home) in by_home) for ship in ships]
    return [Fit(row) for row in rows if row]


def _reorganizations(wish: Wish, position: Position, known: Known) -> list[AnyOrder]:
    fleet = {ship.id for ship in position.player(known.color).ships}
    named = _letters([*wish.ships, *filter(None, [wish.ship])], position, known)
    spared = _letters(list(wish.spared), position, known)
    if named is None or spared is None or named & spared or not (named or wish.is_every_ship or wish.is_no_ship):
        return []
    if wish.is_no_ship and spared:
        # "Nothing but A" lifts A.
        return []
    lifted = fleet - spared if wish.is_every_ship else named
    return [orders.Reorganize(tuple(sorted(lifted)))]


def _letters(ships: list[Ship], position: Position, known: Known) -> set[str] | None:
    """None unless each description is plainly of some ships."""
    letters: set[str] = set()
    for ship in ships:
        found = descriptions.own_ships(ship, position, known)
        if not found or (len(found) > 1 and not ship.is_plural):
            return None
        letters |= found
    return letters
