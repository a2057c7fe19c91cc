"""Exact combat odds, with every re-roll card used as well as it can be."""

from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from rules.cards import RerollCard, kills_to_a_cube
from rules.decisions import Combat, Combatant, RerollDecision
from rules.engine.combat import RATIONAL_ROLL, combatant, reroll_cards, winning_margin
from rules.engine.cubes import can_place_for_infamy
from rules.names import FACES, Square
from rules.orders import Attack, Strike
from rules.position import Position


class _Dice(NamedTuple):
    margin: int
    attacker_roll: int
    defender_roll: int
    attacker_cards: frozenset[RerollCard]
    defender_cards: frozenset[RerollCard]

    @property
    def attacker_leads(self) -> bool:
        return self.attacker_roll - self.defender_roll <= self.margin


def combat_for(position: Position, order: Attack | Strike) -> Combat:
    """The combat that a legal, canonical order would begin."""
    player = position.player(position.turn)
    ship, enemy = player.ship(order.ship), position.ship_at(order.target)
    approach = order.approach if isinstance(order, Attack) else ship.at
    if enemy is None or approach is None:
        raise ValueError(f"{order} is not a legal order")
    return Combat(combatant(player, ship, approach), combatant(*enemy, order.target), used=())


def attacker_odds(position: Position, combat: Combat) -> Fraction:
    """The chance that the attacker wins from here, if the combat is fought."""
    dice = _dice(position, combat)
    defender_is_asked = position.asking == RerollDecision(combat.defender.player, combat.defender.ship, combat, None)
    if defender_is_asked and not dice.attacker_leads:
        # The attacker has passed on these dice, so the defender has only to decline.
        return Fraction(0)
    return _average(dice, _possible_rolls(position, combat.attacker), _possible_rolls(position, combat.defender))


def attacker_stake(position: Position, target: Square) -> Literal["nothing", "ship", "game"]:
    """What a lost fight costs. A Stubborn defender destroys the ship, which may place their last cube."""
    enemy = position.ship_at(target)
    if enemy is None or "stubborn" not in enemy[0].cards:
        return "nothing"
    defender = enemy[0]
    is_one_kill_short = defender.cubes_left == 1 and kills_to_a_cube(defender.dominance, defender.cards) <= 1
    return "game" if is_one_kill_short and can_place_for_infamy(position, defender) else "ship"


def best_reroll(position: Position, combat: Combat, *, attacking: bool) -> RerollCard | None:
    """The card that a side should use on the dice as they lie; none if it is winning."""
    dice = _dice(position, combat)
    cards = dice.attacker_cards if attacking else dice.defender_cards
    if dice.attacker_leads == attacking or not cards:
        return None
    ranked = sorted(cards, key=lambda card: (_odds_after(dice, card), card))
    return ranked[-1] if attacking else ranked[0]


def _dice(position: Position, combat: Combat) -> _Dice:
    return _Dice(
        winning_margin(position, combat),
        combat.attacker.roll or 0,
        combat.defender.roll or 0,
        _cards(position, combat, combat.attacker),
        _cards(position, combat, combat.defender),
    )


def _cards(position: Position, combat: Combat, side: Combatant) -> frozenset[RerollCard]:
    """A retired seat declines every re-roll."""
    return frozenset(() if position.player(side.player).retired else reroll_cards(position, combat, side.player))


def _possible_rolls(position: Position, side: Combatant) -> tuple[int, ...]:
    if side.roll:
        return (side.roll,)
    return (RATIONAL_ROLL,) if "rational" in position.player(side.player).cards else FACES


@cache
def _average(dice: _Dice, attacker_rolls: tuple[int, ...], defender_rolls: tuple[int, ...]) -> Fraction:
    outcomes = [
        _odds(dice._replace(attacker_roll=attacker, defender_roll=defender))
        for attacker in attacker_rolls
        for defender in defender_rolls
    ]
    return Fraction(sum(outcomes), len(outcomes))


def _odds(dice: _Dice) -> Fraction:
    """Only the side that is losing gains by a re-roll, and the other is asked again after it."""
    if dice.attacker_leads:
        return min((_odds_after(dice, card) for card in dice.defender_cards), default=Fraction(1))
    return max((_odds_after(dice, card) for card in dice.attacker_cards), default=Fraction(0))


def _odds_after(dice: _Dice, card: RerollCard) -> Fraction:
    spent = dice._replace(attacker_cards=dice.attacker_cards - {card}, defender_cards=dice.defender_cards - {card})
    if (card in dice.attacker_cards) != (card == "cruel"):
        return _average(spent, FACES, (dice.defender_roll,))
    return _average(spent, (dice.attacker_roll,), FACES)
