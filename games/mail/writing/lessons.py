"""A lesson or puzzle as parts of a mail."""

from django.conf import settings

from games import lessons, words
from games.lessons import Attempt, Exercise
from games.lessons.goals import LEARNER
from games.outgoing.parts import AnyPart, Board, Cards, Choices, Heading, Lines, Link, Paragraph
from rules.position import Position

NAMES: words.Names = {LEARNER: "You"}


def title(exercise: Exercise) -> str:
    return f"{lessons.label(exercise)}: {exercise.title}"


def link(exercise_id: str) -> Link:
    return Link("Or try it on the web", f"{settings.QUANTUM_URL}/learn/{exercise_id}")


def what_happened(attempt: Attempt) -> Lines:
    return Lines(words.tell_events(attempt.events, NAMES))


def setting(attempt: Attempt) -> list[AnyPart]:
    """The board and the task, as they stand."""
    exercise, position = attempt.exercise, attempt.position
    parts: list[AnyPart] = [] if attempt.played else [Paragraph(exercise.teaching)]
    ships = position.player(LEARNER).ships
    scrapped = Lines([f"Your ship {ship.id}, a {ship.number}, is in the scrapyard." for ship in ships if not ship.at])
    parts += [Board(position, attempt.events), scrapped, Paragraph(f"Your task: {exercise.task}", "notable")]
    if position.asking:
        examples = [(each.order, each.note) for each in words.suggestions(position, 6)]
        parts += [Paragraph(words.question(position)), Choices(examples)]
    else:
        parts.append(Paragraph(f"{words.wanted(position)} {_how_to_reply(attempt)}"))
    if exercise.kind == "puzzle":
        parts += _holdings(position)
    more = [("hint", "A nudge."), ("solution", "One way to do it."), ("skip", f"The next {exercise.kind}.")]
    return [*parts, Choices(more + [("restart", "Start this one afresh.")] * bool(attempt.played)), link(exercise.id)]


def _how_to_reply(attempt: Attempt) -> str:
    exercise = attempt.exercise
    if attempt.played and exercise.kind == "lesson" and not attempt.position.actions:
        return 'To finish your turn, reply "end".'
    if attempt.played or not exercise.example:
        return f"Reply with {'the rest of ' * bool(attempt.played)}your orders."
    return f'Reply with your orders. They look like this, though it is not the answer: "{exercise.example}".'


def _holdings(position: Position) -> list[AnyPart]:
    sheets = words.sheets(position, NAMES)
    lines = [f"{each.color.title()} holds {card.name}." for each in sheets[1:] for card in each.cards]
    # A command card that is taken now would do nothing until the next turn.
    gambits = [card for card in dict.fromkeys(words.market(position)) if card.deck == "gambit"]
    lines.append(f"The market's gambits: {', '.join(card.name for card in gambits)}.")
    abilities = words.abilities(position.player(LEARNER))
    return [Lines(lines), Cards([card for sheet in sheets for card in sheet.cards] + gambits), Lines(abilities)]


def after_the_last(exercise: Exercise, *, is_invited: bool) -> list[AnyPart]:
    choices = [] if is_invited else [("new game with cadet bot", "Play the gentlest computer player.")]
    if exercise.kind == "puzzle":
        return [Heading("That was the last puzzle"), Choices(choices)]
    ahead = (
        "A game opens with three questions: whether to keep the ships that you rolled, which planet is your home, "
        "and where your ships start. Unless the game is rated, a coach offers answers to each, and whole turns "
        'after that. Reply "hint" in a game to hear its reasons.'
    )
    choices.append(("puzzle", 'Try the "win this turn" puzzles.'))
    return [Heading("You are ready for a game"), Paragraph(ahead), Choices(choices)]
