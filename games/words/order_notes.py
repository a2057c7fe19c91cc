"""What a legal order would do, in a sentence or two."""

from fractions import Fraction
from typing import assert_never

from games.words.phrases import chance, counted, face, percent, series
from rules import decisions, orders
from rules.cards import ABILITIES, EFFECTS, breakthrough_at
from rules.chance import ScriptedChance
from rules.engine import apply
from rules.engine.cubes import CONSTRUCT_COST, cube_sites, number_needed, ready_planets, sum_in_orbit
from rules.engine.deployment import deploy_cost
from rules.names import SHIP_NAMES, Square
from rules.odds import attacker_odds, attacker_stake, best_reroll, combat_for
from rules.orders import Order
from rules.position import Player, Position
from rules.preview import odds_of

_ROLLING_NOTHING = (
    orders.Move,
    orders.Deploy,
    orders.Transport,
    orders.Warp,
    orders.Modify,
    orders.Flexible,
    orders.Nomadic,
)


def note(position: Position, order: Order) -> str:
    player = position.player(position.asking.player if position.asking else position.turn)
    gain = _gain(position, player, order) if isinstance(order, _ROLLING_NOTHING) else ""
    return f"{_effect(position, player, order)} {gain}".rstrip()


def to_win_the_fight(odds: Fraction | float) -> str:
    """A bare "to win" is taken for the chance of winning the game."""
    return f"{percent(odds)} to win the fight"


def _gain(position: Position, player: Player, order: Order) -> str:
    """What the order does towards a cube."""
    after = apply(position, order, ScriptedChance()).position
    was_ready = ready_planets(position, player.color)
    if ready := [planet for planet in ready_planets(after, player.color) if planet not in was_ready]:
        when = "this turn" if after.actions >= CONSTRUCT_COST else f"once you have {CONSTRUCT_COST} actions"
        return f"You could then construct on {ready[0]} {when}."
    if nearer := nearer_sum(player, after):
        return f"That makes {nearer}."
    return ""


def nearer_sum(player: Player, later: Position) -> str:
    """The sum that has come nearest since the player stood so, in words, if any has come a third of the way."""
    after, nearer = later.player(player.color), []
    for site in cube_sites(later, after):
        was, now = (sum_in_orbit(each, site) for each in (player, after))
        needed = number_needed(after, site)
        if max(was, needed / 3) < now < needed:
            nearer.append((needed - now, f"{now} of the {needed} that you need in orbit of {site.square}"))
    return min(nearer)[1] if nearer else ""


def _effect(position: Position, player: Player, order: Order) -> str:
    def named(letter: str) -> str:
        return f"your {SHIP_NAMES[player.ship(letter).number]}"

    match order:
        case orders.Keep():
            return "Starts with these ships."
        case orders.Reroll():
            return "Rolls all three ships again, and the new numbers stand."
        case orders.Home(planet):
            return f"Starts at this planet, whose number is {position.board.planets[planet].number}."
        case orders.Place(ship, at):
            return f"Puts {named(ship)} on {at}." if at else f"Leaves {named(ship)} in the scrapyard, to deploy later."
        case orders.Move(ship, _, using):
            return f"Flies {named(ship)} there, {_cost(using)}."
        case orders.Attack() | orders.Strike():
            return _attack(position, order)
        case orders.Reconfigure(ship, free):
            return f"Rolls {named(ship)} to a new number, {'free' if free else 'for 1 action'}."
        case orders.Deploy(ship):
            price = "for 1 action" if deploy_cost(player.cards) else "free"
            return f"Brings {named(ship)} back from the scrapyard, {price}."
        case orders.Construct():
            return _cube(player, ", for 2 actions,")
        case orders.Infamy():
            return _cube(player, "")
        case orders.Research():
            needed = breakthrough_at(player.cards)
            return f"Raises your research to {player.research + 1}, for 1 action. At {needed} it earns a card."
        case orders.End():
            return "Finishes your turn." + (" Unused actions are lost." if position.actions else "")
        case orders.Transport(_, passenger, _, _, using):
            return f"Your flagship carries ship {passenger} along, {_cost(using)}."
        case orders.Warp(_, other):
            return f"Your destroyer swaps squares with ship {other}, free."
        case orders.Modify(ship, number) | orders.Flexible(ship, number):
            return f"Turns {named(ship)} into {face(number)}, free."
        case orders.Cerebral():
            return EFFECTS["cerebral"]
        case orders.Tyrannical():
            return EFFECTS["tyrannical"]
        case orders.Resourceful(ship):
            return f"Sends {named(ship)} to the scrapyard and rolls it, to gain 1 action."
        case orders.Nomadic(ship):
            return f"Jumps {named(ship)} to a neighbouring planet, for 1 action."
        case orders.Use() | orders.Decline():
            return _card_answer(position, order)
        case orders.Choose(number):
            return ABILITIES[number]
        case orders.Advance():
            return "Takes the destroyed ship's square."
        case orders.Retreat():
            return "Stays where you attacked from."
        case orders.Take(card, dropped):
            return EFFECTS[card] + (f" You give up {dropped.title()}, or name another." if dropped else "")
        case orders.Refresh():
            return "Spends the pick on six new market cards, and takes none."
        case orders.Discard(card):
            return f"You lose this: {EFFECTS[card]}"
        case orders.Relocate(owner, origin, to):
            return f"Frees a slot on {origin}, and fills one on {to}. The cube still counts for {owner}."
        case orders.Reorganize(ships):
            return f"Lifts and rolls {series(ships)}." if ships else "Leaves your ships as they are."
        case _:
            assert_never(order)


def _cost(using: str | None) -> str:
    return f"free with {using.title()}" if using else "for 1 action"


def _cube(player: Player, cost: str) -> str:
    if player.cubes_left == 1:
        return "Places your last cube, and wins the game."
    return f"Places a cube{cost} and earns a card. That leaves {counted(player.cubes_left - 1, 'cube')} to place."


def _attack(position: Position, order: orders.Attack | orders.Strike) -> str:
    combat = combat_for(position, order)
    cost = _cost(order.using) if isinstance(order, orders.Attack) else "free"
    text = (
        f"Your {combat.attacker.number} against {combat.defender.player}'s {combat.defender.number}, {cost}: "
        f"{chance(attacker_odds(position, combat))} to win the fight."
    )
    if odds_of(position, combat).dangerous:
        text += " They may instead use Dangerous, which scraps both ships."
    if attacker_stake(position, order.target) != "nothing":
        text += f" {cost_of_a_loss(position, order.target)}."
    return text


def cost_of_a_loss(position: Position, target: Square) -> str:
    match attacker_stake(position, target):
        case "nothing":
            return "A lost attack costs no ship"
        case "ship":
            return "They are Stubborn: if you lose, your ship is destroyed"
        case "game":
            return "They are Stubborn: if you lose, they place their last cube and win the game"


def _card_answer(position: Position, order: orders.Use | orders.Decline) -> str:
    card = order.card if isinstance(order, orders.Use) else None
    match position.asking:
        case decisions.DangerousDecision():
            return "Sends both ships to their scrapyards." if card else "Fights the combat as usual."
        case decisions.RerollDecision(color, combat=decisions.Combat() as combat):
            best = best_reroll(position, combat, attacking=color == combat.attacker.player)
            effect = f"Re-rolls {'their' if card == 'cruel' else 'your'} die." if card else "Lets the dice stand."
            return effect + (" This gives your best chance." if card == best else "")
    return "Rolls the ship once more." if card else "Keeps the number."
