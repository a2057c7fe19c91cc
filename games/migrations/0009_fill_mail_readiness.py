from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F
from django.utils import timezone


def fill(apps: Apps, schema_editor: object) -> None:
    mail = apps.get_model("games", "Mail").objects
    mail.update(ready_at=F("created_at"))
    mail.filter(kind="digest", status="sent").update(ready_at=F("sent_at"))
    mail.filter(kind="digest", status="pending").update(ready_at=F("due_at"))
    mail.filter(status="failed").update(undeliverable=True)
    # A turn mail that was given up is owed, and is now tried for as long as it is true.
    owed = mail.filter(status="failed", kind="your_turn", game__status="playing", wait_number=F("game__wait_number"))
    owed.update(status="pending", due_at=timezone.now())


class Migration(migrations.Migration):
    dependencies = [("games", "0008_mail_faults_and_holds")]

    operations = [migrations.RunPython(fill)]
