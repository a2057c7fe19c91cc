"""Accounts that an earlier release deleted are erased from others' news and mail too, by a worker."""

from typing import Any

from django.db import migrations, models

from games.models.base import StructField


def ask_for_erasures(apps: Any, schema_editor: Any) -> None:
    erasure = apps.get_model("games", "Erasure")
    deleted = apps.get_model("games", "Account").objects.exclude(deleted_at=None)
    erasure.objects.bulk_create(erasure(account=each, traces={}, due_at=each.deleted_at) for each in deleted)
    if schema_editor.connection.vendor == "postgresql":
        # It makes no index on a table that has deferred checks outstanding.
        schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("games", "0038_wording_of_earlier_mail")]

    operations = [
        migrations.CreateModel(
            "Erasure",
            [
                (
                    "account",
                    models.OneToOneField(
                        "games.account", models.CASCADE, primary_key=True, related_name="+", serialize=False
                    ),
                ),
                ("traces", StructField(editable=False)),
                ("due_at", models.DateTimeField(db_index=True, help_text="The next try, or a lease's end.")),
            ],
        ),
        migrations.RunPython(ask_for_erasures),
    ]
