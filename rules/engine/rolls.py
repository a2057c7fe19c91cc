"""Rolling a ship, with the say that Clever and Scrappy give its owner."""

from rules import events
from rules.agenda import RollShip
from rules.decisions import ChooseDecision, RerollDecision
from rules.engine.play import Play
from rules.names import Letter
from rules.orders import Choose, Reconfigure, Use
from rules.position import Player, Ship
from rules.refusal import Refusal


def reconfigure(play: Play, order: Reconfigure) -> None:
    if order.free:
        ship, _ = play.ship_on_map(order.ship)
        play.spend_ability(ship, 6, "reconfigure free")
    else:
        ship = play.player.ship(order.ship)
        play.spend_actions(1)
    play.then(RollShip(play.player.color, ship.id, unlike=ship.number))


def roll_ship(play: Play, chore: RollShip) -> None:
    position = play.position
    owner = position.player(chore.player)
    if position.holds(owner, "clever"):
        position.asking = ChooseDecision(owner.color, chore.ship, chore.unlike)
        return
    _roll(play, owner, chore.ship, chore.unlike)
    if position.turn == owner.color and position.holds(owner, "scrappy"):
        position.asking = RerollDecision(owner.color, chore.ship, combat=None, unlike=chore.unlike)


def roll_again(play: Play, decision: RerollDecision, order: Use) -> None:
    if order.card != "scrappy":
        raise Refusal("cannot_reroll", 'only Scrappy rolls a ship again: send "use scrappy" or "decline"')
    play.events.append(events.CardUsed(play.player.color, "scrappy"))
    _roll(play, play.player, decision.ship, decision.unlike)


def choose(play: Play, decision: ChooseDecision, order: Choose) -> None:
    if order.number == decision.unlike:
        raise Refusal("bad_number", f"a reconfigure must change the number, and {decision.ship} is {order.number}")
    was = _show(play.player, decision.ship, order.number)
    play.events.append(events.ShipTurned(play.player.color, decision.ship, was, order.number, "clever"))


def _roll(play: Play, owner: Player, letter: Letter, unlike: int | None) -> None:
    rolls = [play.chance.roll()]
    while rolls[-1] == unlike:
        rolls.append(play.chance.roll())
    was = _show(owner, letter, rolls[-1])
    play.events.append(events.ShipRolled(owner.color, letter, was, tuple(rolls), rolls[-1]))


def _show(owner: Player, letter: Letter, number: int) -> int | None:
    """Set a ship's number, and give its old one. An Expansion ship joins the fleet here."""
    for ship in owner.ships:
        if ship.id == letter:
            was, ship.number = ship.number, number
            return was
    owner.ships.append(Ship(letter, number, None))
    owner.ships.sort(key=lambda ship: ship.id)
    return None
