"""Asking before something is done on a guess, on a slip, or on a mail that may be forged."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import replace

from games.mail.handling import orders, previews, unsent_talk
from games.mail.handling.asking import PLAYS_THEM, ask
from games.mail.handling.decide import Ask
from games.mail.handling.exchange import Exchange
from games.mail.handling.understanding import Understood
from games.mail.handling.unread_words import show_unread
from games.models import Confirmation
from games.models.compiled import compiled
from games.models.mail import Pending
from games.outgoing.answers import Answer
from games.outgoing.parts import Choices, Lines, Paragraph
from games.reader import Reading
from games.reader.context import Gap
from games.services.accounts import confirmations
from games.services.notifications.outbox import queue_mail
from games.words import duration
from games.words.phrases import series

_UNUSUAL_WORDING = "Your wording was unusual, so this is only the likeliest reading."
_WHY_CHAT_IS_ASKED_ABOUT = (
    "Words that speak of the game, or that may not be meant for everyone, are always asked about."
)
_TO_BE_ASKED_LESS = 'To be asked nothing, send only your orders, and put any chat on a line that begins with "say:".'
_WHY_THE_APPROACH_MATTERS = "Your ship stays on the square from which it attacks, unless it wins and advances. "
_MOST_SQUARES_LISTED = 24
FORGEABLE = "Anyone can put your address on a mail, so nothing has been done yet."


def pending_of(exchange: Exchange, reading: Reading, understood: Understood) -> Pending:
    """All that waits but its orders. The talk of a mail that may be forged is not kept."""
    return Pending(
        command=reading.command,
        command_words=reading.command_words,
        talk=reading.talk if exchange.answered else "",
        is_an_offer=reading.is_an_offer,
        signatures=understood.signatures,
        margins=understood.margins,
    )


def ask_about_orders(exchange: Exchange, understood: Understood, decision: Ask) -> None:
    """Raises a `Problem` if they could not be played."""
    reading, doubts = decision.reading, decision.doubts
    readings = orders.legal_readings(exchange, reading.orders)
    one = readings[0] if len(readings) == 1 else ""
    if one and reading.cheaper:
        readings.append(reading.cheaper)
    if exchange.answered is None:
        exchange.tell(FORGEABLE, headline="Was this you?")
    else:
        exchange.tell("Nothing has been played yet.")
    pending = pending_of(exchange, reading, understood)
    pending = replace(
        pending,
        # The talk of orders that are written anew goes on waiting, since this question shows it too.
        talk=pending.talk or ("" if reading.withholds_talk else unsent_talk.set_aside(exchange, reading)),
        orders=one,
        readings=tuple(readings),
        gap=reading.gap,
        missing=reading.missing,
    )
    headline = "Play these orders?" if one else reading.missing or "Which orders do you mean?"
    has_no_other_cause = one and exchange.answered and not (doubts or reading.unread or reading.inquiries)
    doubts = (_UNUSUAL_WORDING,) if has_no_other_cause else doubts
    put(exchange, ask(exchange, pending, headline, PLAYS_THEM), reading.unread, doubts)


def ask_about_talk(exchange: Exchange, understood: Understood, decision: Ask) -> None:
    pending = pending_of(exchange, decision.reading, understood)
    question = ask(exchange, pending, "Say this to everyone?", "Pass it on to the whole table.")
    put(exchange, question, decision.reading.unread, decision.doubts)


def put(exchange: Exchange, question: Confirmation, unread: Sequence[str] = (), doubts: Sequence[str] = ()) -> None:
    """Say what waits, what was assumed or not understood, and how to answer."""
    exchange.asks, exchange.answer.with_board = question, exchange.answer.played
    pending = question.pending
    if question.holds_orders:
        _tell_orders(exchange, pending)
    if pending.command_words and question.holds_orders:
        exchange.tell("With this command:", Lines([pending.command_words], typed=True))
    if pending.talk:
        exchange.tell("As table talk, which then goes to everyone:", Lines([pending.talk[:500]]))
    for doubt in doubts:
        exchange.warn(doubt)
    show_unread(exchange, unread)
    exchange.tell(_how_to_answer(pending), Choices(_answers(exchange, question)))
    if pending.orders and exchange.unread and exchange.can_talk:
        why = f"{_WHY_CHAT_IS_ASKED_ABOUT} " if exchange.player().passes_chat else ""
        exchange.tell(Paragraph(why + _TO_BE_ASKED_LESS, "quiet"))
    if question.holds_orders:
        previews.show_outcome(exchange, pending.orders)
    else:
        exchange.tell(Paragraph(_small_print(pending), "quiet"))


def _small_print(pending: Pending) -> str:
    command = f'A yes stands for "{pending.command_words}". ' if pending.command_words else ""
    lifetime = duration(confirmations.LIFETIME.total_seconds())
    return f"{command}Nothing changes unless you say yes. The question lapses after {lifetime}."


def _how_to_answer(pending: Pending) -> str:
    if pending.gap:
        return f"{_how_to_fill(pending.gap)} Or:"
    return "Reply with just one of these, or write it anew:" if pending.readings else "Reply with just one of these:"


def _how_to_fill(gap: Gap) -> str:
    if not gap.squares:
        return "Reply with just that one thing."
    if len(gap.squares) > _MOST_SQUARES_LISTED:
        return 'Reply with just the square. "legal" lists all that you can do.'
    why = _WHY_THE_APPROACH_MATTERS if gap.lead == "from" else ""
    return f"{why}Reply with just the square: {series(gap.squares, 'or')}."


def _tell_orders(exchange: Exchange, pending: Pending) -> None:
    where = f"In {_game_name(exchange)}"
    if pending.orders:
        exchange.tell(
            f"{where}, your orders were read as:", Paragraph(previews.in_english(exchange, pending.orders), "notable")
        )
    elif pending.missing and pending.missing != exchange.answer.headline:
        exchange.tell(f"{where}, one thing is still unclear. {pending.missing}")
    elif pending.missing:
        exchange.tell(f"{where}, your orders lack only one thing.")
    else:
        exchange.tell(f"{where}, your orders can be read in more than one way.")
    # The answer plays all the orders, so those that are not asked about must be seen too.
    if pending.gap and pending.gap.orders > 1 and pending.readings and not pending.orders:
        whole = previews.in_english(exchange, pending.readings[0])
        exchange.tell("Check the rest as well. With one possible answer, this is played:", Paragraph(whole, "notable"))


def _answers(exchange: Exchange, question: Confirmation) -> list[tuple[str, str]]:
    pending, answers = question.pending, []
    if pending.orders or not question.holds_orders:
        answers.append(("yes", question.effect))
    if pending.orders and exchange.unread:
        answers.append(("say", "Play them, and pass the other words on as table talk."))
        # A reply gives one command, and "always" is one.
        answers += [] if pending.command else always(exchange)
    if question.holds_orders:
        answers += _numbered(exchange, pending)
    if exchange.unread and question.holds_orders and not pending.orders:
        answers.append(("say", "Pass those words on as table talk."))
    return [*answers, ("no", "Do nothing.")]


def always(exchange: Exchange) -> list[tuple[str, str]]:
    if not exchange.can_talk or exchange.player().passes_chat:
        return []
    return [("always", "The same, and from now on do not ask about small talk, but pass it on.")]


def _numbered(exchange: Exchange, pending: Pending) -> list[tuple[str, str]]:
    """The choices of the turn mail keep their numbers, unless the question has readings of its own to list."""
    others = [each for each in pending.readings if each != pending.orders]
    keeps_numbers = bool(pending.readings) and (not others or set(pending.readings) <= set(exchange.choices))
    choices = list(exchange.choices if keeps_numbers else pending.readings)
    exchange.answer.choices = choices
    return sorted((str(choices.index(each) + 1), previews.in_english(exchange, each)) for each in others)


def _game_name(exchange: Exchange) -> str:
    game, seat = exchange.game_and_seat()
    others = ", ".join(name for color, name in game.names.items() if color != seat.color)
    return f"{game.map_name} against {others} (game {game.pk})"


@compiled
def _unanswered(now: datetime) -> QuerySet[Confirmation]:
    return Confirmation.objects.filter(ask_again_at__lte=now).select_related("game")


def ask_again() -> None:
    """Send once more each question that has gone unanswered for an hour, unless its game has moved on."""
    for pending in _unanswered(timezone.now()):
        with transaction.atomic():
            if not Confirmation.objects.filter(pk=pending.pk, ask_again_at__isnull=False).update(ask_again_at=None):
                continue
            asked = pending.questions.filter(status="sent").order_by("pk").last()
            is_outdated = pending.game and pending.version not in (None, pending.game.version)
            if asked and pending.is_open_at(timezone.now()) and not is_outdated:
                again = replace(Answer.from_data(asked.data), headline="This still waits for your answer", played=False)
                queue_mail(
                    again,
                    account=asked.account,
                    address=asked.address,
                    game=asked.game,
                    competition_id=asked.competition_id,
                    confirmation=pending,
                )
