"""Answers about what a player could do. The engine is tried, so a no comes with its true cause."""

from fractions import Fraction
from itertools import product

from games.answers.holdings import fits, where
from games.answers.manual import Told
from games.answers.routes import in_the_way, route_of
from games.reader.meanings import Ship as Described
from games.reader.mentions import Mentions
from games.words.order_notes import cost_of_a_loss, to_win_the_fight
from games.words.order_phrases import phrase
from games.words.phrases import Names, called, percent, series
from games.words.questions import ONE_MOVE
from rules import orders
from rules.bots.outcomes import as_turn_begun
from rules.chance import NEEDS_CHANCE, ScriptedChance
from rules.engine import apply, legal_orders
from rules.engine.combat import winning_margin
from rules.engine.deployment import deploy_region
from rules.engine.nearness import steps_between
from rules.names import FACES, Color, Square
from rules.notation.writing import write_order
from rules.odds import attacker_odds, combat_for
from rules.orders import Order
from rules.position import Position, Ship
from rules.refusal import Refusal, capitalized
from rules.squares import BIT, squares_of

MOST_OFFERS = 3
_MOST_SQUARES = 30
# These roll no die, and may bring an enemy within range.
_BEFORE_AN_ATTACK = (orders.Modify, orders.Flexible, orders.Warp, orders.Move)


def with_the_move(position: Position, color: Color) -> Position:
    """The position as it is, if the player can act in it, and otherwise as if their turn began now."""
    if position.turn == color and position.asking is None:
        return position
    return as_turn_begun(position, color)


def _refusal(position: Position, order: Order) -> Refusal | None:
    try:
        apply(position, order, ScriptedChance())
    except Refusal as refusal:
        return None if refusal.code in NEEDS_CHANCE else refusal
    return None


class Prospects:
    """What one player could do, in a game whose set-up is over."""

    def __init__(self, position: Position, color: Color, names: Names, mentions: Mentions) -> None:
        self.position, self.names, self.mentions = with_the_move(position, color), names, mentions
        self.can_act = self.position is position
        self.player = self.position.player(color)
        self.legal = legal_orders(self.position)

    def told(self, heading: str, text: str, offers: list[list[Order]] | None = None) -> Told:
        if not self.can_act:
            return Told(heading, f"{text} That is for your next turn, if the board stays as it is.", shows_board=True)
        scripts = tuple("\n".join(map(write_order, each)) for each in offers or [])
        return Told(heading, text, scripts[:MOST_OFFERS], shows_board=True)

    def why_not(self, order: Order) -> str:
        refusal = _refusal(self.position, order)
        if refusal is None:
            return ""
        opens_with_a_square = refusal.cause.partition(" ")[0] in BIT
        return f"{refusal.cause if opens_with_a_square else capitalized(refusal.cause)}."

    def own_ships(self) -> list[Ship]:
        """Those that the question names. Of two ships that are named by number, the second may be the enemy's."""
        described = [each for each in self.mentions.ships if each.owner in ("", self.player.color)]
        for wanted in (*described, *(Described(at=square) for square in self.mentions.squares)):
            if found := [ship for ship in self.player.ships if fits(wanted, ship)]:
                return found
        return []

    def _targets(self, *, is_about_a_fight: bool) -> list[Square]:
        """Only in a question about a fight is "a 5", with no owner, an enemy's ship."""
        enemies = [
            (each.color, ship) for each in self.position.players if each is not self.player for ship in each.ships
        ]
        if named := [ship.at for _, ship in enemies if ship.at and ship.at in self.mentions.every_square]:
            return named
        own = self.own_ships()
        described = [
            each
            for each in self.mentions.ships
            if each.owner or (is_about_a_fight and not any(fits(each, ship) for ship in own))
        ]
        return [
            ship.at
            for color, ship in enemies
            if ship.at and any(each.owner in ("", "theirs", color) and fits(each, ship) for each in described)
        ]

    def reach(self) -> Told:
        ships = self.own_ships()
        goals = [each for each in self.mentions.squares if all(ship.at != each for ship in ships)]
        if self._targets(is_about_a_fight=False):
            return self.attack()
        if self.mentions.ships and not ships:
            return self.told("You have no such ship", f"{'; '.join(map(where, self.player.ships))}.")
        ships = ships or self.player.ships
        if not goals:
            ranges = " ".join(map(self._range, ships))
            return self.told(f"Where {series(ship.id for ship in ships)} can go", ranges)
        return self._way_to(goals[-1], ships)

    def _moves(self, ship: Ship) -> list[orders.Move]:
        moves = [each for each in self.legal if isinstance(each, orders.Move) and each.ship == ship.id]
        return [each for each in moves if each.using is None] or moves

    def _range(self, ship: Ship) -> str:
        if squares := list(dict.fromkeys(move.to for move in self._moves(ship))):
            more = f", and {len(squares) - _MOST_SQUARES} more" if squares[_MOST_SQUARES:] else ""
            return f"{where(ship)}, and can move to {', '.join(squares[:_MOST_SQUARES])}{more}."
        anywhere = squares_of(self.position.empty())[0]
        is_boxed_in = ship.at and self.position.actions and ship.id not in self.position.moved
        cause = "Every square next to it is blocked." if is_boxed_in else self.why_not(orders.Move(ship.id, anywhere))
        return f"{ship.id} cannot move. {cause}"

    def _way_to(self, goal: Square, ships: list[Ship]) -> Told:
        planet = self.position.board.planets.get(goal)
        wanted = planet.orbit if planet else BIT[goal]
        place = f"the orbit of {goal}" if planet else goal
        aside = f"{goal} is a planet, so ships stand beside it. " if planet else ""
        if moves := [move for ship in ships for move in self._moves(ship) if BIT[move.to] & wanted]:
            ways = series((phrase(move, self.position) for move in moves[:MOST_OFFERS]), "or")
            route = route_of(self.position, moves[0])
            heading = f"Yes, {series(dict.fromkeys(move.ship for move in moves))} can reach {place}"
            return self.told(heading, f"{aside}You can {ways}. {route}".rstrip(), [[move] for move in moves])
        causes = [self._range(ship) if planet else self._why_short(orders.Move(ship.id, goal), goal) for ship in ships]
        return self.told(f"No, {series(ship.id for ship in ships)} cannot reach {place}", aside + " ".join(causes))

    def _why_short(self, order: orders.Move | orders.Attack, goal: Square) -> str:
        refusal = _refusal(self.position, order)
        is_too_far = refusal is not None and refusal.code == "out_of_range"
        obstacle = in_the_way(self.position, self.player.ship(order.ship), goal) if is_too_far else ""
        return f"{obstacle or f'{order.ship}:'} {self.why_not(order)}"

    def attacks(self) -> list[tuple[Fraction, orders.Attack | orders.Strike]]:
        """The best way for each ship to attack each enemy, with the best odds first."""
        fights = [each for each in self.legal if isinstance(each, orders.Attack | orders.Strike)]
        rated = [(attacker_odds(self.position, combat_for(self.position, each)), each) for each in fights]
        best: dict[tuple[str, Square], tuple[Fraction, orders.Attack | orders.Strike]] = {}
        for odds, order in sorted(rated, key=lambda each: (-each[0], isinstance(each[1], orders.Attack))):
            best.setdefault((order.ship, order.target), (odds, order))
        return list(best.values())

    def attack(self) -> Told:
        ships, targets = self.own_ships() or self.player.ships, self._targets(is_about_a_fight=True)
        letters = [ship.id for ship in ships]
        empty = [each for each in self.mentions.squares if not self.position.ship_at(each)]
        if empty and not targets:
            return self.told(f"No enemy is on {series(empty)}", self._other_attacks())
        found = [
            (odds, order)
            for odds, order in self.attacks()
            if order.ship in letters and (order.target in targets or not targets)
        ]
        if found:
            risk = f"A win scraps their ship and raises your dominance. {self._costs_of_losing(found)}"
            roll = [self._roll_needed(found[0][1])] if "roll" in self.mentions.words else []
            route = route_of(self.position, found[0][1]) if targets else ""
            more = " ".join(filter(None, [*roll, route, self._in_range(), risk]))
            heading = f"You can attack, with {to_win_the_fight(found[0][0])}"
            return self.told(heading, f"{self.odds_of(found)} {more}", [[order] for _, order in found])
        if not targets:
            cause = "It has to be within a ship's move." if self.position.actions else "You have no actions left."
            told = " ".join(filter(None, [cause, self._nearest_miss(ships), self._other_attacks()]))
            return self.told(f"{series(letters)} cannot attack any enemy now", told)
        return self._after_an_order(ships, targets[0]) or self._why_no_attack(ships, targets[0])

    def _costs_of_losing(self, attacks: list[tuple[Fraction, orders.Attack | orders.Strike]]) -> str:
        costs = {order.target: cost_of_a_loss(self.position, order.target) for _, order in attacks[:MOST_OFFERS]}
        if len(set(costs.values())) == 1:
            return f"{costs.popitem()[1]}."
        return " ".join(f"On {target}: {cost}." for target, cost in costs.items())

    def _nearest_miss(self, ships: list[Ship]) -> str:
        """Of ships that can attack nobody. It is the attack that the asker most likely had in mind."""
        enemies = [ship.at for each in self.position.players if each is not self.player for ship in each.ships]
        misses = [
            (steps_between(ship.at, target) - ship.number, ship.id, target)
            for ship, target in product(ships, enemies)
            if ship.at and target
        ]
        if not (misses and self.position.actions):
            return ""
        _, letter, target = min(misses)
        return f"The enemy on {target} comes nearest. {self._why_short(orders.Attack(letter, target), target)}"

    def _roll_needed(self, order: orders.Attack | orders.Strike) -> str:
        margin = winning_margin(self.position, combat_for(self.position, order))
        lead = f"at most {margin} above" if margin > 0 else f"at least {-margin} below" if margin else "no higher than"
        return f"Both sides roll, and {order.ship} wins if your die is {lead} theirs."

    def _in_range(self) -> str:
        targets = list(dict.fromkeys(order.target for _, order in self.attacks()))
        return f"You can reach {'the enemies on' if targets[1:] else 'only the enemy on'} {series(targets)}."

    def _after_an_order(self, ships: list[Ship], target: Square) -> Told | None:
        """A ship may first change its number or place, and a 1 may move and then strike."""
        letters = [ship.id for ship in ships]
        ways = [
            (odds, after.position.actions, [first, fight], after)
            for first in self.legal
            if isinstance(first, _BEFORE_AN_ATTACK) and (first.ship in letters or isinstance(first, orders.Warp))
            for after in [self._after(first)]
            for odds, fight in after.attacks()
            if fight.ship in letters and fight.target == target
        ]
        if not ways:
            return None
        odds, _, (first, fight), after = max(ways, key=lambda way: way[:2])
        told = f"{capitalized(phrase(first, self.position))}. Then {phrase(fight, after.position)}"
        heading = f"You can attack {target} after one other order"
        cost = cost_of_a_loss(after.position, target)
        return self.told(heading, f"{told}, with {to_win_the_fight(odds)}. {cost}.", [[first, fight]])

    def _after(self, order: Order) -> "Prospects":
        after = apply(self.position, order, ScriptedChance()).position
        return Prospects(after, self.player.color, self.names, self.mentions)

    def _why_no_attack(self, ships: list[Ship], target: Square) -> Told:
        attacks = [orders.Attack(ship.id, target) for ship in ships]
        told = [self._why_short(attack, target) for attack in attacks]
        refusals = [_refusal(self.position, attack) for attack in attacks]
        is_too_far = any(refusal and refusal.code == "out_of_range" for refusal in refusals)
        if is_too_far and "energetic" not in self.player.cards:
            told.append(ONE_MOVE)
        if len(ships) == 1 and (enemy := self.position.ship_at(target)):
            told.append(plain_odds(ships[0].number, enemy[1].number))
        return self.told(f"{series(ship.id for ship in ships)} cannot attack {target} now", " ".join(told))

    def odds_of(self, attacks: list[tuple[Fraction, orders.Attack | orders.Strike]]) -> str:
        told = []
        for odds, order in attacks[:MOST_OFFERS]:
            number = self.player.ship(order.ship).number
            told.append(f"{capitalized(phrase(order, self.position))}, a {number}: {percent(odds)} to win.")
        return " ".join(told)

    def _other_attacks(self) -> str:
        return self.odds_of(self.attacks()) or "None of your ships can reach an enemy."

    def deploying(self) -> Told | None:
        """None unless the question is about a ship that is in the scrapyard."""
        is_about_any = not (self.mentions.ships or self.mentions.angles.isdisjoint({"where", "why"}))
        if all(ship.at for ship in (self.player.ships if is_about_any else self.own_ships())):
            return None
        waiting = [ship for ship in self.player.ships if not ship.at]
        squares = series(squares_of(deploy_region(self.position, self.player))[:_MOST_SQUARES], "or")
        where_to = f"Deploy it on {squares}" if squares else "It can be deployed when a square there is empty"
        numbers = series(f"{ship.id} is now a {ship.number}" for ship in waiting)
        by_stealth = ", or with Stealthy on a square that no ship is next to, not even your own"
        told = (
            f"A destroyed ship is rolled again as it leaves the map: {numbers}. For one action it comes back beside a "
            f"planet that holds your cube{by_stealth if 'stealthy' in self.player.cards else ''}, and may then move or "
            f"attack. {where_to}."
        )
        return Told(f"{series(ship.id for ship in waiting)}: in your scrapyard", told, shows_board=True)

    def ranges(self) -> Told:
        """Of a rival's ships, so nothing is offered."""
        ships = [ship for ship in self.player.ships if any(fits(each, ship) for each in self.mentions.ships)]
        on_the_map = [ship for ship in ships or self.player.ships if ship.at]
        told = " ".join(map(self._range, on_the_map)) or "It is in their scrapyard."
        return Told(f"Where {called(self.player.color, self.names)} could move", told, shows_board=True)


def plain_odds(attacker: int, defender: int) -> str:
    wins = sum(attacker + ours <= defender + theirs for ours, theirs in product(FACES, FACES))
    odds = percent(Fraction(wins, len(FACES) ** 2))
    return f"With no cards, a {attacker} that attacks a {defender} wins {odds} of the time."
