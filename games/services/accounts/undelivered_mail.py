"""Mail that did not reach its address: when to send it again, when to pause the address, and whose fault it is."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from games.models import Address, Game, Mail, MailFault
from games.outgoing import kinds
from games.services.accounts import addresses
from games.services.notifications import mail_faults

FIRST_RETRY = timedelta(minutes=5)
LONGEST_WAIT = timedelta(hours=12)
GIVE_UP_AFTER = timedelta(days=14)
# A mail that has not come back by then is taken to have arrived.
BOUNCES_TAKE = timedelta(minutes=10)
# How long SendGrid goes on trying a deferred mail. Mailgun gives up sooner.
LONGEST_DEFERRAL = timedelta(hours=72)
_NEVER_GIVEN_UP = kinds.kinds_where(lambda kind: kind.is_never_given_up)


@transaction.atomic
def note_failure(mail: Mail, cause: str, *, address_is_gone: bool = False) -> None:
    """Record a refusal or bounce that may be the recipient's doing, and have the mail sent again later."""
    _recheck_clock(mail)
    may_be_the_hosts = MailFault.objects.filter(name="bounces").exists()
    if mail.account_id is None and not may_be_the_hosts:
        _retry_for_a_newcomer(mail, cause)
    else:
        retry_later(mail, cause, min(FIRST_RETRY * 2 ** min(mail.failures, 10), LONGEST_WAIT), undeliverable=True)
    if address_is_gone and not may_be_the_hosts:
        addresses.pause(mail.sent_to)
        hold_for_pause(mail, timezone.now())


def _retry_for_a_newcomer(mail: Mail, cause: str) -> None:
    """Three tries in all. The address may be mistyped, and a provider suspends a mailbox whose mail keeps bouncing."""
    if mail.undeliverable:
        retry_later(mail, cause, LONGEST_WAIT, undeliverable=True, give_up_after=LONGEST_WAIT)
    else:
        retry_later(mail, cause, FIRST_RETRY, undeliverable=True)


def retry_later(
    mail: Mail, cause: str, wait: timedelta, *, undeliverable: bool, give_up_after: timedelta = GIVE_UP_AFTER
) -> None:
    """Have a mail sent again, or give it up if it is old. A turn mail is tried for as long as it is true."""
    now = timezone.now()
    gives_up = mail.kind not in _NEVER_GIVEN_UP and now - mail.ready_at > give_up_after
    Mail.objects.filter(pk=mail.pk).update(
        status="failed" if gives_up else "pending",
        due_at=None if gives_up else now + wait,
        fate="given_up" if gives_up else "will_be_retried",
        cause=cause[:300],
        failures=mail.one_more_failure,
        undeliverable=undeliverable or gives_up,
    )


@transaction.atomic
def note_deferral(rows: QuerySet[Mail]) -> None:
    """The provider is still trying, so the mail is late, but is neither lost nor to be sent again."""
    for mail in rows.filter(status="sent", fate="accepted"):
        rows.update(fate="deferred", undeliverable=True)
        _recheck_clock(mail)


@transaction.atomic
def note_delivery(rows: QuerySet[Mail]) -> None:
    """The provider's word that a mail arrived ends any delay, and outlasts a deferral that is reported after it."""
    rows.filter(status="sent", fate="accepted").update(fate="delivered")
    for mail in rows.filter(fate__in=("deferred", "will_be_retried", "address_paused")):
        rows.update(status="sent", fate="delivered", sent_at=timezone.now(), due_at=None)
        addresses.resume(Address.objects.filter(email=mail.sent_to))
        _recheck_clock(mail)


def arrival_of(mail: Mail) -> datetime | None:
    """When a mail is taken to have arrived, if it has."""
    if mail.status != "sent" or mail.sent_at is None:
        return None
    if mail.fate != "deferred":
        return mail.sent_at
    # By then the provider would have reported a bounce.
    tries_until = mail.sent_at + LONGEST_DEFERRAL
    return tries_until if tries_until <= timezone.now() else None


@transaction.atomic
def note_bounce(mail: Mail, *, address_is_gone: bool) -> None:
    """Record a mail that the relay took, and that then came back."""
    note_failure(mail, "It bounced, or was delayed on its way.", address_is_gone=address_is_gone)
    _start_streak(mail)
    _check_whether_all_bounce()


@transaction.atomic
def hold_for_pause(mail: Mail, paused_at: datetime) -> None:
    """Keep a turn mail or digest for the paused address's next try, and give up any other."""
    is_recent_digest = mail.kind == kinds.Digest.kind and timezone.now() - mail.ready_at <= GIVE_UP_AFTER
    waits = mail.kind in _NEVER_GIVEN_UP or is_recent_digest
    _recheck_clock(mail)
    Mail.objects.filter(pk=mail.pk).update(
        status="pending" if waits else "failed",
        due_at=paused_at + Address.PAUSE if waits else None,
        fate="address_paused",
        undeliverable=True,
    )


def next_trial() -> datetime | None:
    """While all mail bounces, one goes at a time, to see whether it still does. Gives when, or None for now."""
    if not mail_faults.find("bounces"):
        return None
    last = Mail.objects.aggregate(at=Max("sent_at"))["at"]
    return last + BOUNCES_TAKE if last and last + BOUNCES_TAKE > timezone.now() else None


def notice_recovery() -> None:
    """End the fault in which all mail bounces, once one mail has not."""
    fault = MailFault.objects.filter(name="bounces").first()
    if (
        fault
        and Mail.objects.filter(status="sent", sent_at__range=(fault.since, timezone.now() - BOUNCES_TAKE)).exists()
    ):
        mail_faults.clear("bounces")


def _recheck_clock(mail: Mail) -> None:
    Game.objects.filter(pk=mail.game_id, wait_number=mail.wait_number or 0).recheck_clocks()


def _start_streak(mail: Mail) -> None:
    """Set `failing_since`, unless the address was failing already and has taken no mail since."""
    for address in Address.objects.filter(email=mail.sent_to):
        tried_at = mail.sent_at or timezone.now()
        arrived = Mail.objects.filter(sent_to=address.email, status="sent", sent_at__lt=tried_at)
        if address.failing_since is None or arrived.filter(sent_at__gt=address.failing_since).exists():
            Address.objects.filter(pk=address.pk).update(failing_since=tried_at)


def _check_whether_all_bounce() -> None:
    """Blame the host if several players' addresses have begun to bounce, and no mail has arrived since.

    One player cannot bring this about by bouncing, since the notice to their opponents arrives.
    """
    failing = Address.objects.filter(account__isnull=False, failing_since__isnull=False)
    if last_arrival := Mail.objects.filter(status="sent").aggregate(at=Max("sent_at"))["at"]:
        failing = failing.filter(failing_since__gte=last_arrival)
    if failing.values("account").distinct().count() < 2:
        return
    mail_faults.report("bounces", "Check the sender's SPF, DKIM and DMARC, the provider's limits, and blocklists.")
    addresses.resume(failing)
