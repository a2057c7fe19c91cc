"""Lessons by mail. Each mail keeps the place that it shows, and belongs to no game, so no reply to it plays in one."""

from dataclasses import replace

from games import lessons
from games.lessons import Attempt, Exercise
from games.mail.handling.exchange import Exchange
from games.mail.writing import lessons as writing
from games.models import Game
from games.outgoing.answers import LessonPlace
from games.outgoing.parts import Choices, Heading, Lines, Paragraph
from games.reader import Reading, commands
from games.words.scripts import script_in_words
from rules.notation.scripts import read_script
from rules.submission import MOST_ORDERS

_MOST_QUOTED = 3


def begin(exchange: Exchange, exercise: Exercise) -> None:
    """Make the answer an exercise's first mail."""
    exchange.tell(headline=writing.title(exercise))
    if exercise is lessons.exercises()[0]:
        intro = (
            "Each of these mails sets one small task. Reply in your own words: a square is a letter and a number, "
            "and a ship goes by its letter or its pips. To stop, just do not reply."
        )
        exchange.tell(Paragraph(intro, "quiet"))
    _show(exchange, Attempt(exercise))


def take_reply(exchange: Exchange, attempt: Attempt, reading: Reading) -> bool:
    """Answer a reply to a lesson's mail. Says no if it gives a command that is not about the lesson."""
    command = reading.command
    if reading.gives_orders:
        _try_orders(exchange, attempt, reading)
        if command and not isinstance(command, commands.LessonStep):
            exchange.warn(f'"{reading.command_words[:60]}" was not done: send it in a mail with no orders.')
    elif isinstance(command, commands.LessonStep):
        _take_step(exchange, attempt, command)
    elif command:
        if isinstance(command, commands.Accept):
            exchange.game_id = open_invitation(exchange)
        return False
    elif reading.inquiries:
        exchange.tell(Heading(writing.title(attempt.exercise)))
        _show(exchange, attempt)
    else:
        exchange.tell(headline="No order was found in your reply")
        _tell_what_is_left(exchange, attempt, reading)
        _show(exchange, attempt)
    return True


def _take_step(exchange: Exchange, attempt: Attempt, command: commands.LessonStep) -> None:
    exercise = attempt.exercise
    if command.step == "skip":
        _move_on(exchange, exercise)
        return
    if command.step == "restart":
        begin(exchange, exercise)
        return
    if command.step == "hint":
        exchange.tell(Paragraph(exercise.hint, "notable"), headline="A hint")
    elif command.step == "solution":
        exchange.tell(Paragraph(f"{attempt.solution()} Send that, to see it played.", "notable"), headline="A solution")
    exchange.tell(headline=writing.title(exercise))
    _show(exchange, attempt)


def keep_place(exchange: Exchange) -> None:
    """After another command, a reply goes on with the lesson, unless the answer has turned to something else."""
    if not (exchange.answer.lesson or exchange.game_id or exchange.competition_id or exchange.asks):
        exchange.answer.lesson = exchange.lesson_place


def _try_orders(exchange: Exchange, attempt: Attempt, reading: Reading) -> None:
    """Nothing is at stake, so one likely reading is tried where a game would ask first."""
    if len(reading.orders) != 1:
        _ask(exchange, attempt, reading)
        return
    before, script = attempt.played, read_script(reading.orders[0], MOST_ORDERS)
    attempt.play(script)
    if attempt.verdict == "refused" and before:
        # People send their whole answer again, with the part that was missing.
        afresh = Attempt(attempt.exercise)
        afresh.play(script)
        attempt = attempt if afresh.verdict == "refused" else afresh
    _tell_verdict(exchange, attempt, reading)


def _tell_verdict(exchange: Exchange, attempt: Attempt, reading: Reading) -> None:
    exercise = attempt.exercise
    exchange.tell(writing.what_happened(attempt))
    if attempt.verdict == "solved":
        exchange.tell(attempt.message, headline="Well done")
        _move_on(exchange, exercise)
    elif attempt.verdict == "wrong":
        exchange.tell(headline="Not that way")
        exchange.warn(f'After "{attempt.wrong_order}": {attempt.message}')
        exchange.tell(Heading("Try again, from the start"))
        _show(exchange, Attempt(exercise))
    elif attempt.verdict == "refused":
        exchange.tell(headline="The rules do not allow that")
        exchange.warn(attempt.message)
        _show(exchange, attempt)
    else:
        headline = "Good so far, but you are not done" if attempt.played else "It is back at the start"
        exchange.tell(headline=headline)
        _tell_what_is_left(exchange, attempt, reading)
        _show(exchange, attempt)


def _ask(exchange: Exchange, attempt: Attempt, reading: Reading) -> None:
    if reading.orders:
        exchange.answer.choices = list(reading.orders)
        told = [(str(at), script_in_words(each, attempt.position)) for at, each in enumerate(reading.orders, 1)]
        exchange.tell("Reply with a number, or write it anew:", Choices(told), headline="Which do you mean?")
    elif reading.refusal:
        exchange.warn(reading.refusal.message, "The rules do not allow that")
    else:
        exchange.tell("Write the whole order again, with that in it.", headline=reading.missing)
    _show(exchange, attempt)


def _tell_what_is_left(exchange: Exchange, attempt: Attempt, reading: Reading) -> None:
    if reading.refusal:
        exchange.warn(reading.refusal.message)
    if reading.unread:
        exchange.tell("These words were not understood:", Lines([each[:200] for each in reading.unread[:_MOST_QUOTED]]))
    if progress := attempt.exercise.goal.progress(attempt.position):
        exchange.tell(progress)


def _move_on(exchange: Exchange, exercise: Exercise) -> None:
    if following := lessons.following(exercise):
        if exchange.answer.headline:
            exchange.tell(Heading(writing.title(following)))
        begin(exchange, following)
        return
    # An invitee is back at their invitation, so that a reply can accept it.
    exchange.game_id = open_invitation(exchange)
    last = writing.after_the_last(exercise, is_invited=bool(exchange.game_id) or _may_join(exchange))
    exchange.tell(*last, headline=f"The {exercise.kind}s are over")


def _show(exchange: Exchange, attempt: Attempt) -> None:
    """Take the answer out of any game's thread, and remind its reader of what waits there."""
    exchange.tell(*writing.setting(attempt))
    if invitation := open_invitation(exchange):
        exchange.tell(Choices([("accept", "Take your seat in the game that you are invited to.")]))
    elif _may_join(exchange):
        exchange.tell(Choices([("join", "Take part in the competition that you are invited to.")]))
    if exchange.account and Game.objects.waiting_on(exchange.account).exists():
        waits = "A game is waiting on you. Play it from its own mail, since replies to this one are only practice."
        exchange.tell(Paragraph(waits, "quiet"))
    exchange.game_id = exchange.version = None
    exchange.answer.lesson = LessonPlace(attempt.exercise.id, attempt.played, invitation)
    exchange.answer.subject = f"Quantum: {writing.title(attempt.exercise)}"


def open_invitation(exchange: Exchange) -> str | None:
    """The game whose invitation led to the lessons, while it stands."""
    game_id = exchange.game_id or (exchange.lesson_place.invitation if exchange.lesson_place else None)
    return game_id if replace(exchange, game_id=game_id).invitation() else None


def _may_join(exchange: Exchange) -> bool:
    return bool(exchange.competition_id and exchange.competition_invitation())
