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

NOT_UNDERSTOOD = Quota("answers to mail that was not understood", 4, DAY)
# While a game waits on someone they get these instead, and then one last answer.
IN_A_WAIT = Quota("answers to mail that was not understood in one wait", 14, 90 * DAY)
PLAYED_NOTHING = Quota("answers to mail that played nothing", 100, DAY)
# A robot says the same each time, even if by chance that looks like an order.
REPEATED = Quota("answers to the same words about the same position", 5, timedelta(hours=6))
# These can be provoked by others, so they must not use up the player's own quotas.
WRONG_SENDER = Quota("warnings of a wrong sender", 4, DAY)
WITH_NO_TOKEN = Quota("answers to mail with no reply address", 15, DAY)
TO_STRANGERS = Quota("answers to strangers", 100, DAY)
# Lessons have quotas of their own, so that a day of them leaves a game its answers.
IN_LESSONS = Quota("lessons and puzzles by mail", 120, DAY)
LOST_IN_LESSONS = Quota("answers in lessons to mail that was not understood", 12, DAY)
LESSONS_TO_STRANGERS = Quota("lessons by mail to people who are not invited", 300, DAY)
_LAST_WORD = Quota("notes that a limit was reached", 1, DAY)
_LAST_IN_A_WAIT = Quota("last answers in one wait", 1, 90 * DAY)


def limits_for(exchange: Exchange, reading: Reading, words: str) -> list[tuple[Quota, str]]:
    address = exchange.address
    if exchange.answer.played:
        return []
    limits = [(REPEATED, ascii((address.email, *_occasion(exchange), words.split())))]
    is_stranger = not (address.account or address.may_sign_up)
    game = exchange.running_game()
    answers = exchange.confirmation and (reading.yes or reading.no or reading.passes_on)
    if exchange.answer.lesson:
        limits += [(LOST_IN_LESSONS, address.email)] * (not reading.asks_something)
        limits += [(IN_LESSONS, address.email)] + [(LESSONS_TO_STRANGERS, "")] * is_stranger
    elif (reading.asks_something or answers) and not reading.unread:
        limits += [(PLAYED_NOTHING, address.email)]
    elif exchange.answered and game and game.waits_on(exchange.account):
        limits += [(IN_A_WAIT, f"{game.pk} {game.wait_number}")]
    else:
        limits += [(PLAYED_NOTHING if reading.command else NOT_UNDERSTOOD, address.email)]
    if exchange.answered is None:
        limits = [(quota, f"forgeable {who}") for quota, who in limits] + [(WITH_NO_TOKEN, address.email)]
        limits += [(TO_STRANGERS, "")] * is_stranger
    return limits


def _occasion(exchange: Exchange) -> tuple[object, ...]:
    """What the words are about. A yes to another question is no repeat, nor is asking for a changed table."""
    question, competition = exchange.confirmation, exchange.competition_id
    changes = Competition.objects.filter(pk=competition).values_list("version", flat=True) if competition else ()
    asked = [question.pending.command] if question and not question.holds_orders else []
    return exchange.lesson_place or exchange.game_id or competition, exchange.version, *changes, *asked


def answer_within(exchange: Exchange, limits: list[tuple[Quota, str]], in_reply_to: str) -> bool:
    """Queue the answer, and say whether it was."""
    for quota, who in limits:
        try:
            quota.spend(who)
        except Problem as reached:
            if quota == IN_A_WAIT and _may(_LAST_IN_A_WAIT, who):
                last = "This is the last answer in this turn to mail that is not understood."
                exchange.warn(f"{last} Send one of the replies that this mail offers, with no other words.")
                break
            if quota != IN_A_WAIT and exchange.answered and _may(_LAST_WORD, exchange.address.email):
                _queue(exchange, _last_word(exchange, reached), in_reply_to)
            return False
    _queue(exchange, exchange.answer, in_reply_to, exchange.asks)
    return True


def _last_word(exchange: Exchange, reached: Problem) -> Answer:
    headline = "No more answers to such mail for now"
    if place := exchange.answer.lesson:
        return Answer(headline, [Paragraph(reached.detail), link(place.id)], lesson=exchange.lesson_place)
    text = f"{reached.detail} Orders are still played and answered, and your turn mails still come."
    return Answer(headline, [Paragraph(text)])


def _may(quota: Quota, who: object) -> bool:
    try:
        quota.spend(who)
    except Problem:
        return False
    return True


def _queue(exchange: Exchange, answer: Answer, in_reply_to: str, asks: Confirmation | None = None) -> None:
    answer.in_reply_to, answer.version, answer.unread = in_reply_to, exchange.version, exchange.unread
    game = Game.find(exchange.game_id)
    queue_mail(
        answer,
        account=exchange.account,
        address=exchange.address,
        game=game,
        competition_id=None if game else exchange.competition_id,
        confirmation=asks,
    )
