"""What the game is asking, put so that a newcomer can answer."""

from fractions import Fraction
from typing import assert_never

from games.words.phrases import chance, counted, face, series
from rules import decisions
from rules.cards import HAND_LIMIT
from rules.decisions import Combat, Combatant
from rules.engine.combat import attacker_leads, reroll_cards
from rules.names import SHIP_NAMES, Color, Letter
from rules.odds import attacker_odds
from rules.position import Player, Position

ONE_MOVE = "A ship moves once a turn, and an attack is its move, so it cannot move first and then attack."


def question(position: Position) -> str:
    """One paragraph, addressed to the player who is waited on."""
    decision = position.waiting
    if decision is None:
        return f"The game is over: {position.winner} has won."
    player = position.player(decision.player)
    match decision:
        case decisions.ActionDecision():
            return _action(position, player)
        case decisions.FleetDecision():
            fleet = series(f"{ship.id} is {face(ship.number)}" for ship in player.ships)
            return (
                f"Your ships are dice, and you rolled these: {fleet}. "
                "Will you keep them, or re-roll all three and keep the result? "
                "High numbers move further, low numbers fight better, and the lowest total goes first."
            )
        case decisions.HomeDecision():
            return (
                "Which starting planet will be your home? Your first cube goes on it, and your ships start beside it. "
                "The first player to place all their cubes wins."
            )
        case decisions.PlaceDecision():
            return _place(player, decision)
        case decisions.DangerousDecision(_, combat):
            return (
                f"You are under attack: {_ship(combat.attacker, player.color)} against "
                f"{_ship(combat.defender, player.color)}. "
                "Will you use Dangerous, which sends both ships to their scrapyards with no change in dominance? "
                f"If you decline, your chance of winning the fight is {chance(1 - attacker_odds(position, combat))}."
            )
        case decisions.RerollDecision(_, ship, fight, _):
            if fight:
                return _reroll(position, player.color, fight)
            return (
                f"Your ship {ship} rolled {face(player.ship(ship).number)}. "
                "Will you use Scrappy to roll it once more? The new roll stands."
            )
        case decisions.ChooseDecision(_, ship, unlike):
            return (
                f"Clever lets you choose a number for ship {ship} in place of rolling it. Which will it be? "
                f"It can be any from 1 to 6{f' but {unlike}' if unlike else ''}. "
                "High numbers move further, and low numbers fight better."
            )
        case decisions.AdvanceDecision(_, ship, combat):
            return (
                f"You won the combat, {combat.attacker.total} against {combat.defender.total}, and destroyed "
                f"{combat.defender.player}'s ship {combat.defender.ship}. {_advance_or_stay(ship, combat)}"
            )
        case decisions.InfamyDecision():
            return (
                "Your dominance has reached 6, which is infamy: you place a cube at once, with no ships needed, "
                "and your dominance returns to 1. Which planet gets the cube?"
            )
        case decisions.CardDecision():
            return _card(player)
        case decisions.DiscardDecision():
            held = series((card.title() for card in player.cards), "or")
            return f"You have been hit by Sabotage, and must give up a command card. Which will you discard: {held}?"
        case decisions.RelocateDecision():
            return (
                "Your Relocation moves one cube of another player to a planet with a free slot and none of "
                "their cubes. Whose cube will you move, from which planet, and to which?"
            )
        case decisions.ReorganizeDecision():
            return (
                "Your Reorganization lifts any of your ships, rolls each, and lets you place them again beside planets "
                "that hold your cubes. Which ships will you lift, if any?"
            )
        case _:
            assert_never(decision)


def wanted(position: Position) -> str:
    """The question in a few words, for a player who knows the game."""
    match position.asking:
        case None if position.actions:
            return f"You have {counted(position.actions, 'action')} left."
        case None:
            return "You have no actions left."
        case decisions.FleetDecision(color):
            numbers = series(ship.number for ship in position.player(color).ships)
            return f"You rolled {numbers}. Keep these ships, or re-roll them?"
        case decisions.HomeDecision():
            return "Which starting planet will be your home?"
        case decisions.PlaceDecision(_, ships, home):
            return f"Where will you place {series(ships)}{f', next to {home}' if home else ''}?"
        case decisions.CardDecision():
            return "Which card will you take?"
        case decisions.ChooseDecision(_, ship, _):
            return f"Clever lets you choose a number for {ship}. Which?"
        case decisions.InfamyDecision():
            return "Your dominance is 6. Which planet gets the cube?"
        case decisions.RelocateDecision():
            return "Which cube will you relocate, and to where?"
        case decisions.ReorganizeDecision():
            return "Which ships will you lift and roll?"
    return question(position)


def wanted_in_a_plan(position: Position) -> str:
    """The same, where planned orders would lead. Nothing there has happened yet, and its dice are only samples."""
    match position.asking:
        case decisions.AdvanceDecision(_, ship, combat):
            return (
                f"If you win, {combat.defender.player}'s ship {combat.defender.ship} is destroyed. "
                f"{_advance_or_stay(ship, combat)}"
            )
        case decisions.RerollDecision(color, ship, None, _):
            return (
                f"If your ship {ship} rolls {face(position.player(color).ship(ship).number)}, "
                "will you use Scrappy to roll it once more? The new roll stands."
            )
        case decisions.InfamyDecision():
            return "Your dominance would be 6. Which planet gets the cube?"
    return wanted(position)


def _advance_or_stay(ship: Letter, combat: Combat) -> str:
    return (
        f"Will your ship {ship} advance to {combat.defender.at}, or stay on {combat.attacker.at}? "
        "Neither costs an action."
    )


def _action(position: Position, player: Player) -> str:
    if not position.actions:
        return (
            'You have no actions left. You may still use free abilities and cards; then send "end" to finish your turn.'
        )
    return (
        f"It is your turn, and you have {counted(position.actions, 'action')} left. "
        "It costs 1 to move, attack, deploy, reconfigure or research, and 2 to construct a cube on a planet whose "
        "number your ships in its orbit (the four squares next to it) add up to exactly. "
        f'You win by placing {counted(player.cubes_left, "more cube")}. Send "end" to finish your turn.'
    )


def _place(player: Player, decision: decisions.PlaceDecision) -> str:
    ships = series(f"{letter} (a {player.ship(letter).number})" for letter in decision.ships)
    one = len(decision.ships) == 1
    where = (
        f"in the orbit of your home, {decision.home}: directly above, below, left or right of it"
        if decision.home
        else "where you could deploy, such as next to a planet that holds your cube, or in your scrapyard"
    )
    return (
        f"Where will you place {'ship' if one else 'ships'} {ships}? "
        f"{'It' if one else 'Each'} goes on an empty square {where}."
    )


def _card(player: Player) -> str:
    full = (
        " You hold three command cards, so to take another you must drop one."
        if len(player.cards) == HAND_LIMIT
        else ""
    )
    return (
        f"You have {counted(player.picks, 'card pick')} to spend. Which card will you take from the market? "
        "A command card stays with you and works from the next turn; a gambit happens at once. "
        f"You may instead spend a pick to refresh the whole market.{full}"
    )


def _reroll(position: Position, color: Color, combat: Combat) -> str:
    attacking = color == combat.attacker.player
    leading = attacker_leads(position, combat) == attacking
    odds = attacker_odds(position, combat)
    # A defender is asked last, so one who leads has only to decline.
    own_odds = odds if attacking else Fraction(1) if leading else 1 - odds
    cards = series(
        (
            f"{card.title()} to re-roll {'their' if card == 'cruel' else 'your'} die"
            for card in reroll_cards(position, combat, color)
        ),
        "or",
    )
    return (
        f"You are {'attacking' if attacking else 'defending'}: {_rolled(combat.attacker, color)}, and "
        f"{_rolled(combat.defender, color)}. The lower total wins{_tie(position, combat)}, so as the dice lie you "
        f"{'win' if leading else 'lose'}. "
        f"Will you use {cards}, or decline? A new roll stands. "
        f"With the best play on both sides, your chance of winning the fight is {chance(own_odds)}."
    )


def _tie(position: Position, combat: Combat) -> str:
    if combat.attacker.total != combat.defender.total:
        return ""
    return f" and a tie goes to the {'attacker' if attacker_leads(position, combat) else 'Stubborn defender'}"


def _ship(side: Combatant, viewer: Color) -> str:
    owner = "your" if side.player == viewer else f"{side.player}'s"
    return f"{owner} {SHIP_NAMES[side.number]} {side.ship} (a {side.number}) on {side.at}"


def _rolled(side: Combatant, viewer: Color) -> str:
    bonus = f", after {side.bonus} off for cards" if side.bonus else ""
    return f"{_ship(side, viewer)} rolled {side.roll} for a total of {side.total}{bonus}"
