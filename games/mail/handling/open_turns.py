"""A turn that mailed orders left with no actions. It ends by itself an hour after its receipt, which says so.

A player who writes again, or has turned this off, gets one reminder in its place.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.mail.handling.exchange import Exchange
from games.models import Account, Game, InboundMail
from games.models.compiled import compiled
from games.models.mail import OpenTurn
from games.outgoing import kinds
from games.outgoing.answers import Answer
from games.outgoing.parts import Paragraph
from games.problems import Problem
from games.services.clocks import reply_readers
from games.services.gameplay import play
from games.services.notifications.outbox import queue_for_later, queue_mail
from rules.notation.scripts import read_script

AN_HOUR = timedelta(hours=1)
_LOOK_AGAIN = timedelta(minutes=1)
_WILL_END = 'Your turn ends by itself an hour after this mail. If you write again, it waits for your "end".'


def note_played(exchange: Exchange, game: Game) -> None:
    account = exchange.player()
    if not game.lacks_only_end(account):
        return
    now = timezone.now()
    if account.ends_turns:
        fields = {"version": game.version, "left_at": now, "due_at": now + AN_HOUR}
        OpenTurn.objects.update_or_create(game=game, defaults=fields)
        exchange.answer.opening.append(Paragraph(_WILL_END, "notable"))
        exchange.answer.ends_by_itself = game.deadline is None or game.deadline > now + AN_HOUR
    else:
        _remind(game, account, now + AN_HOUR)


def _remind(game: Game, account: Account, when: datetime) -> None:
    if not game.mail_sent.filter(kind=kinds.Nudge.kind, data__turn=game.turn).exists():
        queue_for_later(kinds.Nudge(game.turn), account=account, game=game, due_at=when)


@compiled
def _due(now: datetime) -> QuerySet[OpenTurn]:
    return OpenTurn.objects.filter(due_at__lte=now)


def end_those_due() -> None:
    for turn in _due(timezone.now()):
        row = OpenTurn.objects.filter(pk=turn.pk, version=turn.version)
        if later := _settle(turn):
            row.update(due_at=later)
        else:
            row.delete()


def _settle(turn: OpenTurn) -> datetime | None:
    """Gives when to look again, if it is too early to tell."""
    game, now = Game.find(turn.game_id), timezone.now()
    account = game.waiting_account if game else None
    if not (game and account and game.version == turn.version and game.lacks_only_end(account)):
        return None
    answers = game.mail_sent.filter(account=account, kind=Answer.kind, created_at__gte=turn.left_at)
    receipt = answers.order_by("pk").first()
    has_written = InboundMail.objects.filter(game=game, account=account, received_at__gt=turn.left_at).exists()
    if has_written or answers.count() > 1 or not account.ends_turns or not receipt or receipt.status == "failed":
        _remind(game, account, now)
        return None
    if receipt.status != "sent" or receipt.sent_at is None:
        return now + AN_HOUR
    ends_at = receipt.sent_at + AN_HOUR
    if ends_at > now:
        return ends_at
    if reply_readers.may_hold_a_reply(game, ends_at):
        return now + _LOOK_AGAIN
    _end(game, account)
    return None


@transaction.atomic
def _end(game: Game, account: Account) -> None:
    """The version keeps a second worker from ending the next turn too."""
    try:
        ended = play.submit(
            game_id=game.pk, player=account, version=game.version, script=read_script("end", 1), source="mail"
        )
    except Problem:
        return
    # A card pick is part of the same wait, so no turn mail would ask for it.
    if ended.game.waits_on(account) and ended.game.wait_number == game.wait_number:
        queue_mail(Answer("Your turn ended by itself", with_board=True), account=account, game=ended.game)
