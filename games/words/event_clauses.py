"""Each event as a clause in the past tense, with its subject left off."""

from typing import assert_never

from games.words.phrases import counted, face, series
from rules import events
from rules.cards import GAMBITS
from rules.decisions import Combatant
from rules.events import Event
from rules.names import LETTERS, SHIP_NAMES

_MOVES: dict[events.MoveKind, str] = {
    "move": "moved {ship} from {origin} to {to}",
    "approach": "moved {ship} from {origin} to {to}",
    "advance": "advanced {ship} to {to}",
    "transport": "flew flagship {ship} from {origin} to {to}",
    "carried": "carried {ship} from {origin} to {to}",
    "warp": "warped {ship} from {origin} to {to}",
    "nomadic": "jumped {ship} from {origin} to {to}",
}
_REMOVALS: dict[events.ScrapCause, str] = {
    "destroyed": "destroyed {player}'s {ship} on {at}",
    "dangerous": "sent {player}'s {ship} from {at} to the scrapyard",
    "resourceful": "sent {ship} from {at} to the scrapyard",
    "reorganization": "lifted {ship} from {at}",
}
_CUBES: dict[events.CubeCause, str] = {
    "home": "chose {planet} as home",
    "construct": "constructed a cube on {planet}",
    "infamy": "placed a cube on {planet} as the reward for reaching dominance 6",
}
_RESEARCH: dict[events.ResearchCause, str] = {
    "research": "raised research to {now}",
    "void": "raised research to {now} in the Void",
    "breakthrough": "made a breakthrough (research returns to {now})",
    "brilliant": "raised research to {now} with Brilliant",
    "cerebral": "raised research to {now}",
    "plundering": "raised research to {now} with Plundering",
    "tyrannical": "lowered research to {now}",
}
_DECLINED = {"dangerous": "chose to fight", "reroll": "let the roll stand", "advance": "chose not to advance"}


def clause(event: Event) -> str:
    """Empty for an event that its neighbours already tell."""
    match event:
        case events.FleetRolled(_, numbers):
            fleet = (f"{number} for {LETTERS[index]}" for index, number in enumerate(numbers))
            return f"rolled a fleet: {series(fleet)}"
        case events.FleetKept():
            return "kept the fleet"
        case events.TieRolled(_, roll):
            return f"rolled {roll} to break the tie for first player"
        case events.FirstPlayerFound():
            return "won the first turn with the lowest total"
        case events.TurnBegan(_, actions, momentum):
            return f"began a Momentum turn with {counted(actions, 'action')}" if momentum else "began a turn"
        case events.ActionGained(_, cause):
            return f"gained an action from {cause.title()}"
        case events.ActionsEnded(_, unused):
            return "ended the turn" + (f" with {counted(unused, 'action')} unused" if unused else "")
        case events.ShipPlaced(_, ship, number, at, by):
            verb = "deployed" if by == "deploy" else "placed"
            return f"{verb} {SHIP_NAMES[number]} {ship} {f'on {at}' if at else 'in the scrapyard'}"
        case events.ShipMoved(_, ship, origin, to, kind):
            if origin == to:
                return (
                    f"flew flagship {ship} out and back to {to}"
                    if kind == "transport"
                    else f"set {ship} down on {to} again"
                )
            return _MOVES[kind].format(ship=ship, origin=origin, to=to)
        case events.ShipRolled():
            return _ship_rolled(event)
        case events.ShipTurned():
            return _ship_turned(event)
        case events.ShipRemoved(player, ship, at, why):
            return _REMOVALS[why].format(player=player, ship=ship, at=at)
        case events.CombatBegan(combat, strike):
            target = f"{combat.defender.player}'s {_fighter(combat.defender)} on {combat.defender.at}"
            return f"{'struck at' if strike else 'attacked'} {target} with {_fighter(combat.attacker)}"
        case events.CombatRolled():
            return _combat_rolled(event)
        case events.CombatEnded():
            return _combat_ended(event)
        case events.Declined(_, decision):
            return _DECLINED[decision]
        case events.ResearchChanged():
            return _RESEARCH[event.cause].format(now=event.now)
        case events.DominanceChanged(_, was, now, reason):
            return f"{'rose' if now > was else 'went back' if reason == 'infamy' else 'fell'} to dominance {now}"
        case events.CubePlaced(_, planet, how, left):
            return _CUBES[how].format(planet=planet) + (f" ({counted(left, 'cube')} left)" if left else "")
        case events.CubeRelocated(_, owner, origin, to):
            return f"relocated {owner}'s cube from {origin} to {to}"
        case events.PickEarned():
            return "earned a card pick"
        case events.CardTaken(_, card):
            return f"took {'the gambit ' if card in GAMBITS else ''}{card.title()}"
        case events.CardDrawn(card):
            return card.title()
        case events.CardUsed(_, card):
            return f"used {card.title()}"
        case events.CardDiscarded(_, card):
            return f"discarded {card.title()}"
        case events.MarketRefreshed():
            return "refreshed the market"
        case events.DeckRemade(deck):
            return f"The {deck} deck ran out, and was remade from its discards"
        case events.OrdersUndone(_, count):
            return f"took back the last {'order' if count == 1 else f'{count} orders'}"
        case events.PlayerRetired(_, manner):
            return manner
        case events.PlayerReturned():
            return "took up the seat"
        case events.GameWon():
            return "won the game"
        case _:
            assert_never(event)


def _fighter(side: Combatant) -> str:
    bonus = f", less {side.bonus} for cards" if side.bonus else ""
    return f"{SHIP_NAMES[side.number]} {side.ship} (a {side.number}{bonus})"


def _ship_rolled(event: events.ShipRolled) -> str:
    if event.was is None:
        return f"rolled {face(event.number)} for the new ship {event.ship}"
    rolls = f" with rolls of {series(event.rolls)}" if len(event.rolls) > 1 else ""
    if event.was == event.number:
        return f"rolled ship {event.ship}, which stayed {face(event.number)}{rolls}"
    return f"rolled ship {event.ship} from a {event.was} to {face(event.number)}{rolls}"


def _ship_turned(event: events.ShipTurned) -> str:
    if event.by == "clever":
        return f"chose {face(event.number)} for {event.ship} with Clever"
    return f"{'modified' if event.by == 'modify' else 'turned'} {event.ship} from a {event.was} to {face(event.number)}"


def _combat_rolled(event: events.CombatRolled) -> str:
    verbs = {None: "rolled", "rational": "took Rational's", "cruel": "was made to re-roll, and got"}
    return f"{verbs.get(event.card, 're-rolled to')} {event.roll} for a total of {event.total}"


def _combat_ended(event: events.CombatEnded) -> str:
    attack, defence = event.combat.attacker.total, event.combat.defender.total
    if event.outcome == "dangerous":
        return ""
    if event.outcome == "won":
        how = f"on a tie at {attack}" if attack == defence else f"with the lower total ({attack} to {defence})"
        return f"won {how}"
    how = f"on a Stubborn tie at {attack}" if attack == defence else f"with the lower total ({defence} to {attack})"
    return f"beat off the attack {how}"
