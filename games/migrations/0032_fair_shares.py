"""Mail and reviews name whose share they are made from. Mail that is waiting is charged to its reader."""

from typing import Any

from django.db import migrations, models
from django.db.models.functions import Cast, Concat


def charge_readers(apps: Any, schema_editor: Any) -> None:
    waiting = apps.get_model("games", "Mail").objects.filter(due_at__isnull=False, account__isnull=False)
    waiting.update(payer=Concat(models.Value("account-"), Cast("account_id", models.CharField())))


class Migration(migrations.Migration):
    dependencies = [("games", "0031_fates_as_codes")]

    operations = [
        migrations.CreateModel(
            "RefusedAddress", [("digest", models.CharField(max_length=64, primary_key=True, serialize=False))]
        ),
        migrations.AddField(
            "mail", "payer", models.CharField(blank=True, help_text="Whose share it is sent from.", max_length=32)
        ),
        migrations.AddField(
            "review", "payer", models.CharField(blank=True, help_text="Whose share it is made from.", max_length=32)
        ),
        migrations.RunPython(charge_readers, migrations.RunPython.noop),
    ]
