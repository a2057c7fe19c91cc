from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F, Q
from django.utils import timezone


def move_choices_to_accounts(apps: Apps, schema_editor: object) -> None:
    accounts, addresses = (apps.get_model("games", name).objects for name in ("Account", "Address"))
    # "None" used to cover these too.
    accounts.filter(mail="none").update(mail_reminders=False, mail_invitations=False)
    refusing = addresses.filter(account__isnull=False, refuses_invitations=True)
    accounts.filter(pk__in=refusing.values("account")).update(mail_invitations=False)
    refusing.update(refuses_invitations=False)


def find_removed_addresses(apps: Apps, schema_editor: object) -> None:
    unowned = apps.get_model("games", "Address").objects.filter(account=None)
    sent = apps.get_model("games", "Mail").objects.filter(account__isnull=False, sent_to__in=unowned.values("email"))
    for email, account in dict(sent.order_by("pk").values_list("sent_to", "account")).items():
        unowned.filter(email=email).update(removed_from=account)


def plan_digests(apps: Apps, schema_editor: object) -> None:
    mail, seats = (apps.get_model("games", name).objects for name in ("Mail", "Seat"))
    waited_on = seats.filter(Q(mail="digest") | Q(mail="", account__mail="digest"), game__waiting_account=F("account"))
    unplanned = waited_on.exclude(account__in=mail.filter(kind="digest", status="pending").values("account"))
    for account, zone in set(unplanned.values_list("account", "account__time_zone")):
        now = timezone.now().astimezone(ZoneInfo(zone))
        at = datetime.combine(now.date() + timedelta(days=now.hour >= 7), time(7), now.tzinfo)
        mail.create(kind="digest", account_id=account, ready_at=at, due_at=at, fate="Waiting for the morning.")


class Migration(migrations.Migration):
    dependencies = [("games", "0013_mail_choices")]

    operations = [
        migrations.RunPython(move_choices_to_accounts),
        migrations.RunPython(find_removed_addresses),
        migrations.RunPython(plan_digests),
    ]
