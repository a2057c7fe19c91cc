"""Limits on answers to mail that played nothing. They end the loop with a robot that no header gives away."""

from datetime import timedelta

import msgspec

from games.mail.playing.exchanges import Exchange
from games.mail.writing.answers import Answer
from games.mail.writing.letters import Paragraph
from games.models import Game
from games.problems import Problem
from games.services.allowances import DAY, Allowance
from games.services.outbox import queue_mail

NOT_UNDERSTOOD = Allowance("answers to mail with no order or command", 4, DAY)
PLAYED_NOTHING = Allowance("answers to mail that played nothing", 100, DAY)
# A robot says the same each time, even if by chance that looks like an order.
REPEATED = Allowance("answers to the same words about the same position", 5, timedelta(hours=6))
# These can be provoked by others, so they must not use up the player's own allowances.
WRONG_SENDER = Allowance("warnings of a wrong sender", 4, DAY)
WITH_NO_TOKEN = Allowance("answers to mail with no reply address", 15, DAY)
TO_STRANGERS = Allowance("answers to strangers", 100, DAY)
_LAST_WORD = Allowance("notes that a limit was reached", 1, DAY)


def limits_for(exchange: Exchange) -> list[tuple[Allowance, str]]:
    reply, address = exchange.reply, exchange.address
    limits: list[tuple[Allowance, str]] = []
    if exchange.answer.played:
        return limits
    if reply.asks_something:
        words = (address.email, exchange.game_id, exchange.version, reply.orders, reply.command, reply.said)
        limits += [(REPEATED, ascii(words)), (PLAYED_NOTHING, address.email)]
    else:
        limits += [(NOT_UNDERSTOOD, address.email)]
    if exchange.answered is None:
        limits = [(allowance, f"forgeable {who}") for allowance, who in limits] + [(WITH_NO_TOKEN, address.email)]
        limits += [] if address.account or address.may_sign_up else [(TO_STRANGERS, "")]
    return limits


def answer_within(exchange: Exchange, limits: list[tuple[Allowance, str]], in_reply_to: str) -> bool:
    """Queue the answer, and say whether it was."""
    try:
        for allowance, who in limits:
            allowance.spend(who)
    except Problem as reached:
        if exchange.answered and _may(_LAST_WORD, exchange.address.email):
            text = f"{reached.detail} Orders are still played and answered, and your turn mails still come."
            _queue(exchange, Answer("No more answers to such mail for now", [Paragraph(text)]), in_reply_to)
        return False
    _queue(exchange, exchange.answer, in_reply_to)
    return True


def _may(allowance: Allowance, who: object) -> bool:
    try:
        allowance.spend(who)
    except Problem:
        return False
    return True


def _queue(exchange: Exchange, answer: Answer, in_reply_to: str) -> None:
    answer.in_reply_to, answer.version = in_reply_to, exchange.version
    game = Game.objects.filter(pk=exchange.game_id or "").first()
    queue_mail("answer", msgspec.to_builtins(answer), account=exchange.account, address=exchange.address, game=game)
