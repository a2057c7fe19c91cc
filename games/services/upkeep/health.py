"""Whether the work in the background is keeping up, and mail is getting out and in."""

from datetime import timedelta

from django.db.models import Min
from django.utils import timezone

from games.models import Game, Heartbeat, InboundMail, Mail, MailFault
from games.services.accounts import undelivered_mail
from games.services.clocks import reply_readers
from games.services.notifications import mail_faults
from games.services.upkeep.backups import automatic

# How far behind each kind of work may be before someone should look.
PATIENCE = {
    "sweep": timedelta(seconds=30),
    "clocks": timedelta(minutes=5),
    "bots": timedelta(minutes=15),
    "mail": timedelta(minutes=30),
    "inbound": timedelta(minutes=15),
}


def lags() -> dict[str, timedelta]:
    """How long the oldest piece of each kind of work has been waiting."""
    now = timezone.now()
    since = {
        "sweep": Heartbeat.last("sweep") or now - 2 * PATIENCE["sweep"],
        "clocks": Game.objects.filter(due_at__lte=now).aggregate(at=Min("due_at"))["at"],
        "bots": Game.objects.filter(bot_due_at__lte=now).aggregate(at=Min("bot_due_at"))["at"],
        # One player's dead address is no fault of the server's.
        "mail": Mail.objects.unsent().filter(undeliverable=False).aggregate(at=Min("ready_at"))["at"],
        "inbound": InboundMail.objects.filter(due_at__isnull=False).aggregate(at=Min("received_at"))["at"],
    }
    lags = {work: max(timedelta(), now - (at or now)) for work, at in since.items()}
    # A sweep that has stopped may have left its heartbeat in the future, if the clock was then set back.
    return lags | {"sweep": abs(now - (since["sweep"] or now))}


def problems() -> list[str]:
    """What the host should look at, a line each."""
    behind = [f"{work}: {lag.total_seconds():.0f} s behind" for work, lag in lags().items() if lag > PATIENCE[work]]
    found = behind + [f"{fault.name}: {fault.summary}" for fault in MailFault.objects.order_by("name")]
    if Mail.objects.unsent().filter(fate="waits_for_limit").exists():
        found.append("limit: Mail is waiting for the host's limit.")
    if automatic.is_failing():
        found.append("backup: The nightly backup is failing.")
    return found


def watch_mail() -> None:
    """Open and close the faults that nothing reports by itself, and tell the admins of those that last."""
    reader, since = reply_readers.in_use(), reply_readers.silent_since(timezone.now())
    failing = reader.name if reader and since else None
    known = set(MailFault.objects.values_list("name", flat=True))
    if failing and failing not in known:
        mail_faults.report(failing, "Check that the process that takes mail in is running.", since=since)
    # The poll ends its own fault, as it may begin one before it has been silent for long.
    if "listener" in known and failing != "listener":
        mail_faults.clear("listener")
    if "imap" in known and not (reader and reader.name == "imap"):
        mail_faults.clear("imap")
    if known:
        undelivered_mail.notice_recovery()
        mail_faults.alert_admins()
