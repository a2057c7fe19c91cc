"""The order in which mail goes out, and each payer's share of the host's limits on mail."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Value, When
from django.db.models.fields.json import KeyTextTransform
from django.db.models.lookups import Exact
from django.utils import timezone

from games.models import Account, Mail, Seat
from games.models.compiled import compiled
from games.outgoing import kinds
from games.outgoing.answers import Answer
from games.outgoing.kinds import kinds_where
from games.outgoing.policy import Priority
from games.services import fair_share
from games.services.notifications import host_notices
from games.services.notifications.outbox import queue_mail
from games.services.quotas import DAY, HOUR, Quota
from games.words import duration, moment

# How much of a limit may have been used when a mail of each priority goes. The rest is kept for those above it.
_REACH = {
    Priority.CODE: 1.0,
    Priority.WARNING: 0.96,
    Priority.TURN: 0.92,
    Priority.OTHER: 0.75,
    Priority.AGAINST_BOTS: 0.6,
}
# A payer may have this many mails for each one that is left. So one alone gets two thirds, two friends four fifths
# between them, and whoever comes next still finds some.
_PLAYERS_SHARE, _STRANGERS_SHARE = 2, 1 / 4
# Anyone can ask for a code, for any player, so codes together take half at most.
_CODES_SHARE = 1
# Someone whose mail must wait has only themselves to blame if they have caused more than this part of a limit.
_EXCESS = 1 / 10
# Below this, mail is only a little late, which is not worth a mail of its own.
_WORTH_TELLING = timedelta(minutes=15)
_TOLD_OF_A_DELAY = Quota("notes that mail is delayed", 1, DAY)


def _kinds_of(priority: Priority) -> Q:
    return Q(kind__in=kinds_where(lambda kind: kind.priority == priority))


_PEOPLE = Seat.objects.filter(game=OuterRef("game"), bot="").exclude(account=OuterRef("account"))
_PLAYED: "Exact[str]" = Exact(KeyTextTransform("played", "data"), Value("true"))
_ANSWERS_ORDERS = Q(kind="answer") & (Q(_PLAYED) | Q(confirmation__isnull=False, account__isnull=False))
PRIORITY = Case(
    When(_kinds_of(Priority.CODE), then=Value(Priority.CODE.value)),
    When(_kinds_of(Priority.WARNING), then=Value(Priority.WARNING.value)),
    When(Q(game__isnull=False, account__isnull=False) & ~Exists(_PEOPLE), then=Value(Priority.AGAINST_BOTS.value)),
    When(kind="answer", data__lesson__has_key="id", then=Value(Priority.AGAINST_BOTS.value)),
    When(_kinds_of(Priority.TURN) | _ANSWERS_ORDERS, then=Value(Priority.TURN.value)),
    default=Value(Priority.OTHER.value),
)
# However much its payer has had, its reader cannot know that it is their move until it comes.
_TELLS_OF_A_TURN = Q(kind__in=(*kinds_where(lambda kind: kind.is_never_given_up), kinds.Digest.kind))


class Delay(NamedTuple):
    until: datetime
    is_excess: bool


@compiled
def _due(now: datetime) -> QuerySet[Mail, Any]:
    rows = Mail.objects.filter(due_at__lte=now).annotate(priority=PRIORITY).order_by("priority", "pk")
    return rows.values_list("payer", "pk", "priority", "game", "account")


def due() -> list[tuple[str, tuple[int, Priority]]]:
    """The payer, id and priority of each row that is due, the most urgent first.

    A player's news of one game keeps its order, whoever pays for it, so only the oldest is listed.
    """
    listed, seats = [], set()
    for payer, pk, priority, game_id, account_id in _due(timezone.now()):
        seat = game_id, account_id, priority
        if game_id is None or seat not in seats:
            listed.append((payer, (pk, Priority(priority))))
        seats.add(seat)
    return listed


def delay_for(payer: str, priority: Priority) -> Delay | None:
    """How long such a mail must wait for the limits. None if it may go now."""
    limits = {DAY: settings.QUANTUM_MAIL_PER_DAY, HOUR: settings.QUANTUM_MAIL_PER_HOUR}
    delays = [_delay_under(most, period, payer, priority) for period, most in limits.items() if most]
    return max(filter(None, delays), default=None)


@transaction.atomic
def put_off(mail: Mail, priority: Priority, delay: Delay) -> None:
    """Have a mail wait, with its payer's others like it. Excess is not late until its time, so it holds no clock."""
    waiting = Q(due_at__lte=timezone.now()) | Q(pk=mail.pk) | Q(fate="waits_for_limit")
    alike = _alike(Mail.objects.unsent().filter(waiting), mail.payer, priority)
    if delay.is_excess:
        alike.exclude(_TELLS_OF_A_TURN).update(due_at=delay.until, ready_at=delay.until, fate="waits_for_share")
        alike = alike.filter(_TELLS_OF_A_TURN)
    if alike.update(due_at=delay.until, fate="waits_for_limit") and priority >= Priority.TURN:
        _tell_host(delay)
    if mail.account and mail.content.holds_clock:
        _tell_reader(mail.account, delay, is_own_doing=delay.is_excess and isinstance(mail.content, Answer))


def _alike(rows: QuerySet[Mail], payer: str, priority: Priority) -> QuerySet[Mail]:
    return rows.filter(payer=payer).alias(priority=PRIORITY).filter(priority=priority)


def _delay_under(most: int, period: timedelta, payer: str, priority: Priority) -> Delay | None:
    sent = Mail.objects.filter(sent_at__gt=timezone.now() - period)
    own, left = _alike(sent, payer, priority), max(1, int(most * _REACH[priority])) - sent.count()
    shares = [(own, _STRANGERS_SHARE if payer == fair_share.STRANGERS else _PLAYERS_SHARE)]
    if priority == Priority.CODE:
        shares.append((sent.filter(_kinds_of(Priority.CODE)), _CODES_SHARE))
    in_the_way = [at for rows, share in shares if (at := _last_in_the_way(sent, rows, left, share))]
    if not in_the_way:
        return None
    caused = own.count() + _alike(Mail.objects.unsent(), payer, priority).count()
    return Delay(max(in_the_way) + period, is_excess=caused > max(2, most * _EXCESS))


def _last_in_the_way(sent: QuerySet[Mail], own: QuerySet[Mail], left: int, share: float) -> datetime | None:
    """When the mail was sent that must pass out of the count before there is room for one more like `own`."""
    own_ids = set(own.values_list("pk", flat=True))
    if len(own_ids) < share * left:
        return None
    for pk, sent_at in sent.order_by("sent_at").values_list("pk", "sent_at"):
        left += 1
        own_ids.discard(pk)
        if len(own_ids) < share * left:
            return sent_at
    return None


def _tell_host(delay: Delay) -> None:
    wait = duration((delay.until - timezone.now()).total_seconds())
    host_notices.tell(
        "Mail is waiting for your limit",
        f"Some mail cannot go for {wait}, and clocks stand still where a turn mail waits. If your provider allows "
        "more, raise QUANTUM_MAIL_PER_DAY, and remove any QUANTUM_MAIL_PER_HOUR.",
    )


def _tell_reader(account: Account, delay: Delay, *, is_own_doing: bool) -> None:
    """A reserve is kept for this, so that a game does not go silent with no word."""
    is_long = delay.until - timezone.now() >= _WORTH_TELLING
    if not is_long or delay_for(fair_share.player(account.pk), Priority.WARNING):
        return
    if _TOLD_OF_A_DELAY.try_to_spend(account.pk):
        queue_mail(kinds.Delayed(moment(delay.until, account.time_zone), is_own_doing), account=account)
