"""The lessons, in the order in which they are taught."""

from games.lessons.exercise import Exercise
from games.lessons.goals import Cube, Kill, Orbit, Pick, Stop, Sum
from rules.cards import Card, Command
from rules.names import Color, Square
from rules.position import Player, Position, Ship

# Two tiles leave a phone room for the words above the board and the buttons below it.
_STRIP = "7 8"
_MARKET: tuple[Card, ...] = ("agile", "ferocious", "brilliant", "expansion", "expansion", "sabotage")


def _player(
    color: Color,
    ships: str = "",
    cubes: tuple[Square, ...] = (),
    *,
    left: int = 4,
    research: int = 1,
    dominance: int = 1,
    cards: tuple[Command, ...] = (),
) -> Player:
    """`ships` is written "3@d2 5@", for an A that is a 3 on d2, and a B that is a 5 in the scrapyard."""
    fleet = [Ship(letter, int(ship[0]), ship[2:] or None) for letter, ship in zip("ABC", ships.split(), strict=False)]
    return Player(color, cubes, left, research, dominance, cards, fleet)


def _position(rows: str, red: Player, blue: Player | None = None, *, actions: int = 3) -> Position:
    return Position(rows, "red", [red, blue or _player("blue")], _MARKET, (), actions)


LESSONS = (
    Exercise(
        "move",
        "lesson",
        "Dice are ships",
        teaching="The red die is your ship. It shows a 4, so it moves up to 4 squares, but not diagonally. "
        "The four squares above, below, left and right of a planet are its orbit.",
        task="Move your ship into orbit of the planet numbered 8.",
        goal=Orbit("e2"),
        position=_position(_STRIP, _player("red", "4@b1")),
        by_tap="Tap the ship, and then a square.",
        example="move A to c3",
        hint="The planet is on e2. Its orbit is e1, d2, f2 and e3, and two of those are in range.",
        moral="A turn is 3 actions, and a move takes 1. Each ship can move once a turn.",
    ),
    Exercise(
        "construct",
        "lesson",
        "Place a cube",
        teaching="You win by placing all your cubes on planets. When your ships in a planet's orbit add up to exactly "
        "its number, you can construct a cube there. That takes 2 of your 3 actions.",
        task="Make 8 in orbit of the planet numbered 8, and construct on it.",
        goal=Cube("e2"),
        position=_position(_STRIP, _player("red", "2@f2 6@a1 5@c3", ("b2",))),
        by_tap="Move a ship. Then tap the planet, which glows when the sum is right.",
        example="move C to a3, then construct on b2",
        hint="Your 2 is already in orbit. Which ship makes it 8?",
        moral="Move, then construct: that is the heart of the game. A planet takes only one cube of yours.",
    ),
    Exercise(
        "modify",
        "lesson",
        "Change a number",
        teaching="Each number has an ability, which costs no action. A 4 can modify itself into a 3 or a 5.",
        task="Construct on the planet numbered 8.",
        goal=Cube("e2"),
        position=_position(_STRIP, _player("red", "3@e1 4@b3", ("b2",))),
        by_tap="Tap a ship, and its ability is a button below the board.",
        example="modify B to 3, then move it to a3",
        hint="3 + 4 is only 7. Turn the 4 into a 5, bring it into orbit, and construct.",
        moral="For 1 action, any ship can also reconfigure: it is rolled for a new number. A 6 does that for free.",
    ),
    Exercise(
        "warp",
        "lesson",
        "Swap places",
        teaching="Low numbers are slow, but a 3 can warp: it swaps squares with another of your ships, however far "
        "away, for no action.",
        task="Construct on the planet numbered 8, with no action to spare.",
        goal=Cube("e2"),
        position=_position(_STRIP, _player("red", "6@f2 3@e1 2@a3", ("b2",)), actions=2),
        by_tap="Tap the 3, then Warp, then the ship to swap with.",
        example="warp B with A, then construct on e2",
        hint="6 + 3 is 9, one too many. You have no action to spare, so get the 2 there by warp.",
        moral="Two more abilities help you get about: a 5 moves diagonally, and a 2 carries a ship that is beside it.",
    ),
    Exercise(
        "attack",
        "lesson",
        "Pick your fight",
        teaching="To attack, move onto an enemy. Each side adds a roll to its ship's number, and the lower total wins, "
        "so low ships are strong. A tie goes to the attacker.",
        task="With your last action, destroy a blue ship at odds of 70% or better.",
        goal=Kill(),
        position=_position(_STRIP, _player("red", "6@a1 3@c3", ("b2",)), _player("blue", "2@d1 4@f3"), actions=1),
        by_tap="Tap a ship to see its odds, then an enemy, then the square to attack from.",
        example="attack the blue 2 with A",
        hint="Look for a ship of yours whose number is lower than its target's.",
        moral="In these lessons good odds always win. In a game they may not, but a failed attack costs you no ship.",
    ),
    Exercise(
        "deploy",
        "lesson",
        "Come back",
        teaching="A destroyed ship waits in your scrapyard, like your 2 now. For 1 action you can deploy it in orbit "
        "of a planet that holds your cube, and it can still move.",
        task="Get ready for your next turn: make exactly 8 in orbit of the planet numbered 8.",
        goal=Sum("e2"),
        position=_position(_STRIP, _player("red", "6@f2 2@", ("b2",)), actions=2),
        by_tap="Tap the 2 below the board, and then a square.",
        example="deploy B on a2, then move it to a1",
        hint="A 2 moves only 2 squares, so deploy it on the side of your planet that faces the 8.",
        moral="Many turns go like this: make the sum now, and construct next turn, unless someone spoils it.",
    ),
    Exercise(
        "infamy",
        "lesson",
        "Infamy",
        teaching="Each ship that you destroy raises your dominance by 1. At 6 you place a cube with no sum at all, and "
        "yours is 5. A 1 can strike: it attacks an enemy next to it for no action.",
        task="Place a cube, without spending an action.",
        goal=Cube(),
        position=_position(
            _STRIP,
            _player("red", "1@d2 5@a3", ("b2",), dominance=5),
            _player("blue", "5@d1 3@f3", ("e2",), dominance=2),
            actions=0,
        ),
        by_tap="Tap the 1, and then the enemy next to it.",
        example="strike the blue 3 with A",
        hint="Strike the blue 5 with your 1. Then advance or stay, as you like, and choose the planet.",
        moral="Your dominance is back at 1. Losing a ship lowers it, so attacks also keep a rival from infamy.",
    ),
    Exercise(
        "research",
        "lesson",
        "Earn a card",
        teaching="Cards bend the rules for you. You pick one at the end of your turn for each cube that you placed, "
        "and when your research reaches 6. Yours is 4, and each action spent on research adds 1.",
        task="Raise your research to 6, end your turn, and take any card.",
        goal=Pick(),
        position=_position(_STRIP, _player("red", "5@a2 6@b3", ("b2",), research=4), actions=2),
        by_tap="Research and End turn are buttons below the board.",
        example="research, then end my turn",
        hint="Research twice, and then end your turn.",
        moral="Always finish a turn with end. You can hold three command cards.",
    ),
    Exercise(
        "card",
        "lesson",
        "Use a card",
        teaching="You hold the card Flexible. Once a turn, for no action, it raises or lowers the number of one of "
        "your ships by 1.",
        task="Construct on the planet numbered 8.",
        goal=Cube("e2"),
        position=_position(_STRIP, _player("red", "6@e1 1@c2", ("b2",), cards=("flexible",))),
        by_tap="Tap a ship, and the card is among its buttons.",
        example="flexible A to 5, then move it to d1",
        hint="6 + 1 is 7. Turn the 1 into a 2, and bring it into orbit.",
        moral="Many cards work by themselves. In a game, every card's effect is shown beside its name.",
    ),
    Exercise(
        "defend",
        "lesson",
        "Stop a win",
        teaching="Blue has one cube left, and a 6 in orbit of the 8. Next turn blue's 2 will join it and construct. "
        "No ship can pass through another.",
        task="Spoil blue's plan with your last action, and end your turn.",
        goal=Stop("blue"),
        position=_position(
            _STRIP,
            _player("red", "1@d3 4@a3", ("b2",)),
            _player("blue", "6@f2 2@c2", left=1),
            actions=1,
        ),
        by_tap="Move or attack, and then tap End turn.",
        example="move B to a1, then end my turn",
        hint="Blue's 2 can reach only one square of the orbit. Get there first, or destroy the 2.",
        moral="Before you end a turn, look at what the others could construct in theirs.",
    ),
    Exercise(
        "turn",
        "lesson",
        "A whole turn",
        teaching="This is a real game, one round in. Your first cube is on your home planet, b2, and you have "
        "four to go.",
        task="Place a cube, end your turn, and take the card that it earns.",
        goal=Pick("e2"),
        position=_position(
            "7* 7 7/7 8 7/7 7 7*",
            _player("red", "6@b3 4@b1 3@d2", ("b2",)),
            _player("blue", "5@f8 3@h7 6@h6", ("h8",)),
        ),
        hint="Your 3 is in orbit of the 7 on e2. Bring the ship that makes up the sum.",
        moral="That was a whole turn of Quantum.",
    ),
)
