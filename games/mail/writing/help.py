"""The answer to `help`: enough of the game to play it."""

from games.mail.writing.letters import AnyPart, Choices, Heading, Paragraph
from rules.cards import ABILITIES
from rules.names import SHIP_NAMES

_ABILITY_ORDERS = {
    1: "strike A d4",
    2: "transport A B to c3 drop c4",
    3: "warp A B",
    4: "modify A 3",
    5: "move A d4",
    6: "reconfigure A free",
}


def _examples(*items: tuple[str, str]) -> Choices:
    return Choices(list(items), ready=False)


_THE_GAME: list[AnyPart] = [
    Paragraph(
        "Your ships are dice, lettered A, B and C. A ship's number is how far it moves, and also how weak it is. "
        "You win by placing all your cubes on planets. Squares are named like a spreadsheet's cells."
    ),
    Paragraph(
        "Answer the latest mail of a game with your orders, in these words or your own. "
        "If anything is unclear, you are asked before it is played."
    ),
    Heading("A turn is three actions"),
    _examples(
        ("move A c3", "Up to the ship's number of steps, not diagonally, and not through anything."),
        (
            "attack A d4",
            "A move onto an enemy. Each adds a roll to its number; the lower wins, and a tie is the attacker's.",
        ),
        (
            "construct e5",
            "Two actions. Your ships next to the planet must add up to exactly its number. Places a cube.",
        ),
        ("reconfigure A", "Roll a ship to a new number."),
        ("deploy A b1", "Bring a destroyed ship back, next to a planet that holds your cube."),
        ("research", "Add 1 to your research. At 6 you pick a card, as you do for each cube."),
        ("end", "Finish your turn. It never ends by itself."),
    ),
    Paragraph("A won attack raises your dominance and lowers theirs. At 6 you place a cube. A lost one costs no ship."),
    Heading("Each number has an ability"),
    _examples(
        *((order, f"A {face}, the {SHIP_NAMES[face]}. {ABILITIES[face]}") for face, order in _ABILITY_ORDERS.items())
    ),
    Heading("A whole turn in one mail"),
    _examples(
        ("if won: advance; construct e5", "After an attack. A condition governs the rest of its line."),
        ("otherwise: research", 'There are also "if lost:" and "if A is 3 or 5:".'),
        ("preview", "Above your orders: shows what your orders would do, with the odds, and plays nothing."),
        ("undo", "Take your orders back, as far as the last roll."),
        ("say Well played!", "Table talk."),
    ),
]


def help_parts(commands: list[tuple[str, str]]) -> list[AnyPart]:
    """`commands` gives an example and the meaning of each."""
    return [*_THE_GAME, Heading("Commands, one in each mail"), _examples(*commands)]
