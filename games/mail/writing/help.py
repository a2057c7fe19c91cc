"""The answer to `help`: enough of the game to play it."""

from games.outgoing.parts import AnyPart, Choices, Heading, Paragraph
from games.reader import help as grammar_help


def examples(topic: str) -> Choices:
    return Choices(grammar_help.entries(topic), ready=False)


def help_parts() -> list[AnyPart]:
    return [
        Paragraph(
            "Your ships are dice, lettered A, B and C. A ship's number is how far it moves, and also how weak it is. "
            "You win by placing all your cubes on planets. Squares are named like a spreadsheet's cells."
        ),
        Paragraph(
            "Answer the latest mail of a game with your orders, in these words or your own. "
            "If anything is unclear, you are asked before it is played."
        ),
        Heading("A turn is three actions"),
        examples("actions"),
        Paragraph(
            "A won attack raises your dominance and lowers theirs. At 6 you place a cube. A lost one costs no ship."
        ),
        Heading("Each number has an ability"),
        examples("abilities"),
        Paragraph("A 5, the interceptor, needs no order of its own: it moves and attacks diagonally."),
        Heading("A whole turn in one mail"),
        examples("whole turns"),
        Heading("Commands, one in each mail"),
        examples("commands"),
    ]
