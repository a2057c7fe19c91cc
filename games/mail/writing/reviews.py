"""A game's review as a mail."""

from games.mail.writing.letters import Letter
from games.models import Account, Game, Review
from games.outgoing.parts import AnyPart, Board, Graph, Heading, Lines, Link, Paragraph
from games.services.gameplay import history
from games.services.gameplay.review_reports import CostlyTurnReport, report_of
from games.words import recap, who
from games.words.reviews import LUCK_AND_SKILL, course_in_words, points
from rules.record import steps_that_stand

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
            earlier = _before_the_choice(game, turn, report.turns[turn.turn].order)
            parts += _costly_turn(turn, game.names[seat.color], earlier)
            if is_own:
                link = Link("Try it yourself", f"{game.url}/replay?order={turn.order}&try#review")
                caption = Paragraph("The board as the better turn would have left it, up to any attack:", "quiet")
                parts += [caption, Board(turn.better.position, turn.better.events), link]
        if not seat.costly_turns:
            parts.append(Paragraph("No better turn was found."))
    return [*parts, review_link(game)]


def _before_the_choice(game: Game, turn: CostlyTurnReport, first_order: int) -> list[str]:
    """A turn's costliest choice may have come after a roll. This tells the turn as far as that."""
    if turn.order == first_order:
        return []
    _, log = history.turn_in_full(game, turn.turn)
    earlier = [step for _, step in steps_that_stand(step for _, step in log) if step.order][: turn.order - first_order]
    names = game.names_by_version()(log[0][0])
    return recap([event for step in earlier for event in step.events], names)


def _costly_turn(turn: CostlyTurnReport, holder: str, earlier: list[str]) -> list[AnyPart]:
    played = "Played" if turn.name == holder else f"{turn.name} played"
    better = f"{turn.better.title}. {turn.better.plan}"
    lines = [f"{played}: {turn.played}", f"Better: {better}"]
    if earlier:
        lines = [f"Earlier in it: {' '.join(earlier)}", f"{played} next: {turn.played}", f"Better from there: {better}"]
    return [Paragraph(f"Turn {turn.turn} cost {points(turn.cost)}.", "notable"), Lines(lines)]
