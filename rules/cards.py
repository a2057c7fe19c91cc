"""The catalogue of advance cards. What each one does is a plain check in the rule that it bends."""

from collections.abc import Collection
from typing import Literal, get_args

Command = Literal[
    "agile",
    "arrogant",
    "brilliant",
    "cerebral",
    "clever",
    "conformist",
    "cruel",
    "cunning",
    "curious",
    "dangerous",
    "eager",
    "energetic",
    "ferocious",
    "flexible",
    "ingenious",
    "intelligent",
    "nomadic",
    "plundering",
    "precocious",
    "rational",
    "ravenous",
    "relentless",
    "resourceful",
    "righteous",
    "scrappy",
    "stealthy",
    "strategic",
    "stubborn",
    "tactical",
    "tyrannical",
    "warlike",
]
Gambit = Literal["aggression", "expansion", "momentum", "relocation", "reorganization", "sabotage"]
Card = Literal[Command, Gambit]
Deck = Literal["command", "gambit"]
RerollCard = Literal["cruel", "relentless", "scrappy"]

COMMANDS: tuple[Command, ...] = get_args(Command)
GAMBITS: tuple[Gambit, ...] = get_args(Gambit)
HAND_LIMIT = 3
INFAMY = 6

COPIES: dict[Card, int] = {
    **dict.fromkeys(COMMANDS, 1),
    "aggression": 4,
    "expansion": 8,
    "momentum": 4,
    "relocation": 2,
    "reorganization": 2,
    "sabotage": 2,
}

EFFECTS: dict[Card, str] = {
    "agile": "Your ships move 1 square further. Strike and Tactical stay at 1.",
    "arrogant": "At the start of your turn, gain 1 action if you have more ships on the map than each other player.",
    "brilliant": "At the start of your turn, gain 2 research.",
    "cerebral": "Once a turn, free: lose 1 dominance and gain 3 research.",
    "clever": "Whenever one of your ships would be rolled, choose its number. A reconfigure must still change it.",
    "conformist": "At the start of your turn, gain 1 action if two of your ships on the map show the same number.",
    "cruel": "Once a combat, make your opponent re-roll.",
    "cunning": "Once a turn, a ship that has used an ability may use one again.",
    "curious": "Once a turn, a move or transport costs no action, but you cannot attack or strike in that turn.",
    "dangerous": "When attacked, before any roll, you may send both ships to their scrapyards. Dominance is unchanged.",
    "eager": "Deploying costs no action.",
    "energetic": "Your ships may move or attack any number of times a turn, paying for each as usual.",
    "ferocious": "Your combat total is 1 lower.",
    "flexible": "Once a turn, free: raise or lower the number of one of your ships on the map by 1.",
    "ingenious": "When you construct, you may also count any of your ships on the corners of the planet's tile.",
    "intelligent": "You may also construct with a sum 1 above or 1 below the number needed.",
    "nomadic": (
        "Once a turn, for 1 action: jump a ship from one planet's orbit to that of a planet on an adjoining tile."
    ),
    "plundering": "The first time you destroy a ship in each of your turns, gain 3 research.",
    "precocious": "Research of 4 or more earns you a pick at the end of your turn.",
    "rational": "Your combat roll is always 3, and nobody can re-roll it.",
    "ravenous": "Gain 2 dominance for destroying a ship, and lose 2 when one of yours is destroyed.",
    "relentless": "Once a combat, re-roll your own die.",
    "resourceful": (
        "Once a turn, free: send one of your ships from the map to your scrapyard, roll it, and gain 1 action."
    ),
    "righteous": "You lose no dominance when a ship of yours is destroyed.",
    "scrappy": "In your own turn, you may re-roll your die once a combat, and each roll of one of your ships once.",
    "stealthy": "You may also deploy to any empty square that is not next to a ship.",
    "strategic": "Your combat total is 2 lower if your ship is next to another of yours.",
    "stubborn": "When defending you win ties, and a win destroys the attacker.",
    "tactical": "Once a turn, free: a move, attack or transport with a range of 1. It is still that ship's move.",
    "tyrannical": "Once a turn, free: lose 1 research and gain 1 dominance.",
    "warlike": "The first time you destroy a ship in each of your turns, gain 1 action.",
    "aggression": "Gain 2 dominance.",
    "expansion": "Roll a new ship and place it. A fleet has at most five ships.",
    "momentum": "Take another turn at once, with 2 actions.",
    "relocation": "Move another player's cube to a planet with a free slot and none of their cubes.",
    "reorganization": "Lift any of your ships, roll them, and place them again.",
    "sabotage": "Each other player discards a command card of their choice.",
}

ABILITIES: dict[int, str] = {
    1: "Strike: attack an enemy next to it, free, without using its move.",
    2: "Transport: carry one of your ships from a surrounding square as it moves.",
    3: "Warp: swap squares with another of your ships, free.",
    4: "Modify: become a 3 or a 5, free.",
    5: "Maneuver: move and attack diagonally.",
    6: "Free reconfigure: roll itself to a new number, free.",
}


def deck_of(card: Card) -> Deck:
    return "gambit" if card in GAMBITS else "command"


def breakthrough_at(held: Collection[Card]) -> int:
    """The research that earns a pick at the end of a turn."""
    return 4 if "precocious" in held else 6


def dominance_for_a_kill(held: Collection[Card]) -> int:
    return 2 if "ravenous" in held else 1


def dominance_for_a_loss(held: Collection[Card]) -> int:
    return 0 if "righteous" in held else dominance_for_a_kill(held)


def kills_to_a_cube(dominance: int, held: Collection[Card]) -> int:
    return len(range(dominance, INFAMY, dominance_for_a_kill(held)))
