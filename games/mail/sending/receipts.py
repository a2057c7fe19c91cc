"""One event, one mail: an answer that shows the board rides in the turn mail or result that follows it at once."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Account, Game, Mail
from games.models.compiled import compiled
from games.outgoing.answers import Answer
from games.outgoing.kinds import kinds_where

CARRIERS = kinds_where(lambda kind: kind.carries_receipt)
LONGEST_HOLD = timedelta(seconds=30)
LOOK_AGAIN = timedelta(seconds=2)


def carried_by(mail: Mail, game: Game | None, account: Account | None) -> Mail | None:
    """The unsent answer that this mail is to carry."""
    return _waiting_receipt(game, account) if game and account and mail.kind in CARRIERS else None


def held_until(mail: Mail, game: Game | None, account: Account | None) -> datetime | None:
    """When to look again at an answer that a mail may soon carry, or None if it is to go by itself."""
    now = timezone.now()
    if not (isinstance(mail.content, Answer) and game and account) or now >= mail.created_at + LONGEST_HOLD:
        return None
    if game.mail_choice_of(account) != "every_turn":
        return None
    on_move = game.waiting_seat
    is_coming = (on_move and on_move.bot) or _carriers(game.pk, account.pk, now + LONGEST_HOLD)
    return now + LOOK_AGAIN if is_coming and _waiting_receipt(game, account) == mail else None


def _waiting_receipt(game: Game, account: Account) -> Mail | None:
    """The latest answer, unless it asks a question of its own or goes to another address than turn mails do."""
    latest = next(iter(_latest_answer(game.pk, account.pk)), None)
    if latest is None or latest.confirmation_id or latest.address != account.main_address:
        return None
    answer = Answer.from_data(latest.data)
    return latest if answer.with_board and not answer.choices and game.seat_of(account) else None


@compiled
def _carriers(game_id: str, account_id: int, due_by: datetime) -> QuerySet[Mail]:
    return Mail.objects.filter(
        game=game_id, account=account_id, kind__in=CARRIERS, status="pending", due_at__lte=due_by
    )


@compiled
def _latest_answer(game_id: str, account_id: int) -> QuerySet[Mail]:
    return Mail.objects.filter(game=game_id, account=account_id, kind="answer", status="pending").order_by("-pk")[:1]
