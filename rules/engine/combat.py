"""Combat, from Dangerous through the rolls and re-rolls to the advance."""

from typing import get_args

from msgspec.structs import replace

from rules import events
from rules.agenda import Ask, CheckInfamy, RollShip
from rules.cards import RerollCard, dominance_for_a_kill, dominance_for_a_loss
from rules.decisions import AdvanceDecision, Combat, Combatant, DangerousDecision, RerollDecision
from rules.engine.play import Play, has_unspent
from rules.names import Color, Square
from rules.orders import Use
from rules.position import Player, Position, Ship
from rules.refusal import Refusal, listed
from rules.squares import BIT, next_to

RATIONAL_ROLL = 3
_REROLL_CARDS = frozenset(get_args(RerollCard))


def combatant(player: Player, ship: Ship, at: Square) -> Combatant:
    """A ship as it would fight from this square."""
    bonus = int("ferocious" in player.cards)
    if "strategic" in player.cards:
        beside = next_to(BIT[at])
        bonus += 2 * any(other.at and other is not ship and BIT[other.at] & beside for other in player.ships)
    return Combatant(player.color, ship.id, ship.number, at, bonus, roll=None, total=None)


def with_roll(side: Combatant, roll: int) -> Combatant:
    return replace(side, roll=roll, total=side.number + roll - side.bonus)


def winning_margin(position: Position, combat: Combat) -> int:
    """The attacker wins if its roll is at most this much above the defender's."""
    attacker, defender = combat.attacker, combat.defender
    loses_ties = "stubborn" in position.player(defender.player).cards
    return (defender.number - defender.bonus) - (attacker.number - attacker.bonus) - loses_ties


def attacker_leads(position: Position, combat: Combat) -> bool:
    return (combat.attacker.roll or 0) - (combat.defender.roll or 0) <= winning_margin(position, combat)


def reroll_cards(position: Position, combat: Combat, color: Color) -> list[RerollCard]:
    """The re-rolls that a side can still use in this combat."""
    attacking = color == combat.attacker.player
    own = position.player(color).cards
    if _REROLL_CARDS.isdisjoint(own):
        return []
    theirs = position.player((combat.defender if attacking else combat.attacker).player).cards
    usable: dict[RerollCard, bool] = {
        "cruel": "rational" not in theirs,
        "relentless": "rational" not in own,
        "scrappy": "rational" not in own and attacking,
    }
    return [card for card, allowed in usable.items() if allowed and card in own and card not in combat.used]


def enemy_at(play: Play, square: Square) -> tuple[Player, Ship]:
    found = play.position.ship_at(square)
    if found and found[0] is not play.player:
        return found
    enemies = [ship.at for each in play.position.players if each is not play.player for ship in each.ships if ship.at]
    cause = f"the ship on {square} is your own" if found else f"there is no ship on {square}"
    raise Refusal("no_enemy", cause + (f"; enemies are on {listed(enemies, 'and')}" if enemies else ""))


def begin_combat(
    play: Play, ship: Ship, approach: Square, enemy: tuple[Player, Ship], target: Square, *, strike: bool
) -> None:
    if "curious" in play.position.used_cards:
        raise Refusal("curious_forbids_attack", "you used Curious this turn, so you cannot attack or strike")
    play.position.attacked = True
    combat = Combat(combatant(play.player, ship, approach), combatant(*enemy, target), used=())
    play.events.append(events.CombatBegan(combat, strike))
    if "dangerous" in enemy[0].cards:
        play.position.asking = DangerousDecision(enemy[0].color, combat)
    else:
        _fight(play, combat)


def use_dangerous(play: Play, combat: Combat, order: Use) -> None:
    if order.card != "dangerous":
        raise Refusal("wrong_decision", 'nothing has been rolled yet: send "use dangerous" or "decline"')
    play.events += [events.CardUsed(play.player.color, "dangerous"), events.CombatEnded(combat, "dangerous")]
    sides = (combat.attacker, combat.defender)
    for side in sides:
        owner = play.position.player(side.player)
        play.remove_ship(owner, owner.ship(side.ship), "dangerous")
    play.then(*(RollShip(side.player, side.ship) for side in sides))


def decline_dangerous(play: Play, combat: Combat) -> None:
    play.events.append(events.Declined(play.player.color, "dangerous"))
    _fight(play, combat)


def use_reroll(play: Play, combat: Combat, order: Use) -> None:
    color = play.player.color
    usable = reroll_cards(play.position, combat, color)
    if order.card == "dangerous" or order.card not in usable:
        answers = listed([*(f'"use {card}"' for card in usable), '"decline"'])
        rival = combat.defender.player if color == combat.attacker.player else combat.attacker.player
        roller = play.position.player(rival if order.card == "cruel" else color)
        is_rational = "rational" in roller.cards and order.card in _REROLL_CARDS
        why = ", since nobody can re-roll Rational's 3" if is_rational else ""
        raise Refusal("cannot_reroll", f"you cannot use {order.card.title()} on these dice{why}; send {answers}")
    play.events.append(events.CardUsed(color, order.card))
    attacker, defender = combat.attacker, combat.defender
    if (color == attacker.player) != (order.card == "cruel"):
        attacker = _roll(play, attacker, order.card)
    else:
        defender = _roll(play, defender, order.card)
    _offer_rerolls(play, Combat(attacker, defender, (*combat.used, order.card)), attacker, defender)


def decline_reroll(play: Play, combat: Combat) -> None:
    play.events.append(events.Declined(play.player.color, "reroll"))
    if play.player.color == combat.attacker.player:
        _offer_rerolls(play, combat, combat.defender)
    else:
        _resolve(play, combat)


def advance(play: Play, combat: Combat) -> None:
    ship, origin = play.ship_on_map(combat.attacker.ship)
    play.require_empty(combat.defender.at)
    play.move_ship(ship, origin, combat.defender.at, "advance")


def _fight(play: Play, combat: Combat) -> None:
    attacker, defender = _roll(play, combat.attacker), _roll(play, combat.defender)
    _offer_rerolls(play, Combat(attacker, defender, used=()), attacker, defender)


def _roll(play: Play, side: Combatant, card: RerollCard | None = None) -> Combatant:
    rational = "rational" in play.position.player(side.player).cards
    roll = RATIONAL_ROLL if rational else play.chance.roll()
    side = with_roll(side, roll)
    play.events.append(events.CombatRolled(side.player, roll, side.total or 0, "rational" if rational else card))
    return side


def _offer_rerolls(play: Play, combat: Combat, *sides: Combatant) -> None:
    for side in sides:
        if reroll_cards(play.position, combat, side.player):
            play.position.asking = RerollDecision(side.player, side.ship, combat, unlike=None)
            return
    _resolve(play, combat)


def _resolve(play: Play, combat: Combat) -> None:
    position = play.position
    attacker, defender = position.player(combat.attacker.player), position.player(combat.defender.player)
    won = attacker_leads(position, combat)
    play.events.append(events.CombatEnded(combat, "won" if won else "lost"))
    if won:
        _destroy(play, attacker, defender, combat.defender.ship)
        _reward_first_kill(play, attacker)
        play.then(
            RollShip(defender.color, combat.defender.ship),
            Ask(AdvanceDecision(attacker.color, combat.attacker.ship, combat)),
            CheckInfamy(attacker.color),
        )
    elif "stubborn" in defender.cards:
        _destroy(play, defender, attacker, combat.attacker.ship)
        play.then(RollShip(attacker.color, combat.attacker.ship), CheckInfamy(defender.color))


def _destroy(play: Play, winner: Player, loser: Player, letter: str) -> None:
    play.remove_ship(loser, loser.ship(letter), "destroyed")
    play.change_dominance(winner, dominance_for_a_kill(winner.cards), "combat")
    if lost := dominance_for_a_loss(loser.cards):
        play.change_dominance(loser, -lost, "combat")


def _reward_first_kill(play: Play, attacker: Player) -> None:
    if has_unspent(play.position, attacker, "plundering"):
        play.position.used_cards += ("plundering",)
        play.change_research(attacker, 3, "plundering")
    if has_unspent(play.position, attacker, "warlike"):
        play.position.used_cards += ("warlike",)
        play.gain_action(attacker, "warlike")
