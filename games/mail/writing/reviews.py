"""A game's review as a mail."""

from games.mail.writing.letters import Letter
from games.models import Account, Game, Review
from games.outgoing.parts import AnyPart, Board, Graph, Heading, Lines, Link, Paragraph
from games.services.gameplay.review_reports import CostlyTurnReport, report_of
from games.words import who
from games.words.reviews import LUCK_AND_SKILL, course_in_words, points

HEADLINE = "The review of your game"


def review_link(game: Game) -> Link:
    return Link("The review on the web", f"{game.url}/replay#review")


def review_letter(game: Game, account: Account) -> Letter:
    return Letter(HEADLINE, review_parts(game, game.review, account), game)


def review_parts(game: Game, review: Review, account: Account) -> list[AnyPart]:
    """The reader's own costly turns are drawn. The others' are only listed."""
    report, reader = report_of(game, review), game.seat_of(account)
    parts: list[AnyPart] = [
        Paragraph(course_in_words(report.course, game.names)),
        Graph(report.course),
        Lines([seat.summary for seat in report.seats]),
        Paragraph(LUCK_AND_SKILL, "quiet"),
    ]
    for seat in sorted(report.seats, key=lambda seat: not reader or seat.color != reader.color):
        is_own = reader is not None and seat.color == reader.color
        if any(turn.name != game.names[seat.color] for turn in seat.costly_turns):
            parts.append(Heading(f"The costliest turns of the {seat.color} seat"))
        elif is_own:
            parts.append(Heading("Your costliest turns"))
        else:
            parts.append(Heading(f"The costliest turns of {who(seat.color, game.names)}"))
        for turn in seat.costly_turns:
            parts += _costly_turn(turn, game.names[seat.color])
            if is_own:
                link = Link("Try it yourself", f"{game.url}/replay?order={turn.order}&try#review")
                caption = Paragraph("The board as the better turn would have left it, up to any attack:", "quiet")
                parts += [caption, Board(turn.better.position, turn.better.events), link]
        if not seat.costly_turns:
            parts.append(Paragraph("No better turn was found."))
    return [*parts, review_link(game)]


def _costly_turn(turn: CostlyTurnReport, holder: str) -> list[AnyPart]:
    played = "Played" if turn.name == holder else f"{turn.name} played"
    return [
        Paragraph(f"Turn {turn.turn} cost {points(turn.cost)}.", "notable"),
        Lines([f"{played}: {turn.played}", f"Better: {turn.better.title}. {turn.better.plan}"]),
    ]
