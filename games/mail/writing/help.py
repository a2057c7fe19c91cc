"""The answers to `help`: one screen for a newcomer or a player, and the lists that it leads to."""

from games.mail.writing.invitations import ABOUT_QUANTUM
from games.outgoing.parts import AnyPart, Choices, Heading, Lines, Paragraph
from games.reader import help as grammar_help
from games.services.accounts.sign_up import BY_INVITATION


def examples(topic: str) -> Choices:
    return Choices(grammar_help.entries(topic), ready=False)


def for_a_newcomer(*, may_play: bool) -> list[AnyPart]:
    if not may_play:
        return [Paragraph(ABOUT_QUANTUM), Paragraph(BY_INVITATION)]
    choices = [
        ("new game with bot", "Play the computer now."),
        ("new with anyone", "Wait for an opponent."),
        ("learn", "Take short lessons first."),
    ]
    friend = (
        "To play a friend, reply that you would like a game with them, and give their address. Or ask any question."
    )
    return [Paragraph(ABOUT_QUANTUM), Paragraph(friend), Choices(choices)]


def one_screen() -> list[AnyPart]:
    lists = [
        ("help orders", "Every order."),
        ("help commands", "Every command."),
        ("learn", "Short lessons."),
        ("rules", "All of the rules."),
    ]
    return [
        Paragraph(
            "Your ships are dice: high numbers fly far, and low ones fight well. Place all your cubes to win. "
            "Ships beside a planet that add up to its number can build one. A turn is three actions."
        ),
        Paragraph("Reply in your own words, or ask any question:"),
        Lines(["Move A to e3, build on e2 and end my turn.", "Can my 2 reach h5?", "say Well played!"], typed=True),
        Choices(lists),
    ]


def every_order() -> list[AnyPart]:
    return [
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
    ]
