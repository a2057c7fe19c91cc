"""Limits on answers to mail that played nothing. They end the loop with a robot that no header gives away."""

from datetime import timedelta

from games.mail.handling.exchange import Exchange
from games.mail.writing.lessons import link
from games.models import Competition, Confirmation, Game
from games.outgoing.answers import Answer
from games.outgoing.parts import Paragraph
from games.problems import Problem
from games.reader import Reading
from games.services.notifications.outbox import queue_mail
from games.services.quotas import DAY, Quota

# Each wait of a game has its own, so that a player who is on move can always be heard.
UNCLEAR = Quota("answers to mail that was not understood", 15, DAY)
PLAYED_NOTHING = Quota("answers to mail that played nothing", 100, DAY)
# A robot says the same each time, even if by chance that looks like an order.
REPEATED = Quota("answers to the same words about the same position", 5, timedelta(hours=6))
# Others can provoke these, so they must not use up the player's own quotas.
WRONG_SENDER = Quota("warnings of a wrong sender", 4, DAY)
WITH_NO_TOKEN = Quota("answers to mail that is not a reply", 15, DAY)
TO_STRANGERS = Quota("answers to strangers", 300, DAY)
_LAST_WORD = Quota("notes that a limit was reached", 1, timedelta(hours=6))

Limit = tuple[Quota, str]
"""A quota, and whose it is."""


def limits_for(exchange: Exchange, reading: Reading, words: str) -> list[Limit]:
    if exchange.answer.played:
        return []
    address = exchange.address
    # Lessons are counted apart, so that a day of them leaves a game its answers.
    whose = f"{address.email} in lessons" if exchange.answer.lesson else address.email
    limits = [(REPEATED, ascii((address.email, *_occasion(exchange, reading), words.split())))]
    if _was_understood(exchange, reading):
        limits.append((PLAYED_NOTHING, whose))
    else:
        limits.append((UNCLEAR, f"{whose} {_wait_of(exchange)}"))
    if exchange.answered is None:
        limits = [(quota, f"forgeable {who}") for quota, who in limits] + [(WITH_NO_TOKEN, address.email)]
    is_a_stranger = not (address.account or address.may_sign_up)
    if is_a_stranger and (exchange.answered is None or exchange.answer.lesson):
        limits.append((TO_STRANGERS, "in lessons" if exchange.answered else ""))
    return limits


def _was_understood(exchange: Exchange, reading: Reading) -> bool:
    """A guess does not count, unless it is at a question: robots seldom ask."""
    answers = (exchange.confirmation or exchange.offered_talk) and (reading.yes or reading.no or reading.passes_on)
    asks = any(each.is_a_question for each in reading.inquiries)
    return bool(asks or (reading.is_exact and (reading.asks_something or answers)))


def _wait_of(exchange: Exchange) -> str:
    game = exchange.running_game() if exchange.answered else None
    return f"{game.pk} {game.wait_number}" if game and game.waits_on(exchange.account) else ""


def _occasion(exchange: Exchange, reading: Reading) -> tuple[object, ...]:
    """What the words are about. A yes to another question is no repeat, nor is asking for a changed table."""
    question, competition = exchange.confirmation, exchange.competition_id
    changes = Competition.objects.filter(pk=competition).values_list("version", flat=True) if competition else ()
    asked = [question.pending.command] if question and reading.is_exact and not question.holds_orders else []
    return exchange.lesson_place or exchange.game_id or competition, exchange.version, *changes, *asked


def answer_within(exchange: Exchange, limits: list[Limit], in_reply_to: str) -> bool:
    """Queue the answer, and say whether it was. Whoever plays here is told of a limit that they reach."""
    for quota, who in limits:
        try:
            quota.spend(who)
        except Problem as reached:
            plays_here = exchange.answered is not None or exchange.account is not None
            occasion = f"{quota.what} {exchange.address.email} {bool(exchange.answered)} {_wait_of(exchange)}"
            if plays_here and quota != WRONG_SENDER and _LAST_WORD.try_to_spend(occasion):
                _queue(exchange, _last_word(exchange, reached), in_reply_to)
            return False
    _queue(exchange, exchange.answer, in_reply_to, exchange.asks)
    return True


def _last_word(exchange: Exchange, reached: Problem) -> Answer:
    headline = "No more answers to such mail for now"
    why = f"{reached.detail} That limit keeps two programs from mailing each other for ever."
    if place := exchange.answer.lesson:
        return Answer(headline, [Paragraph(why), link(place.id)], lesson=exchange.lesson_place)
    still = (
        "Your turn mails still come. A reply with only orders, such as the number of a suggested turn, is always "
        "played and answered."
    )
    return Answer(headline, [Paragraph(why), Paragraph(still)], with_board=bool(_wait_of(exchange)))


def _queue(exchange: Exchange, answer: Answer, in_reply_to: str, asks: Confirmation | None = None) -> None:
    answer.in_reply_to, answer.version, answer.unread = in_reply_to, exchange.version, exchange.unread
    game = Game.find_wait(exchange.game_id)
    queue_mail(
        answer,
        account=exchange.account,
        address=exchange.address,
        game=game,
        competition_id=None if game else exchange.competition_id,
        confirmation=asks,
    )
