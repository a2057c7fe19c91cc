import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.models.base


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.RenameModel("Pulse", "Heartbeat"),
        migrations.RenameModel("Receipt", "IdempotencyRecord"),
        migrations.RenameModel("KeyPrint", "KeyFingerprint"),
        migrations.RenameModel("Tally", "QuotaUse"),
        migrations.RenameField("game", "anchor", "undo_point"),
        migrations.RenameField("game", "wait", "wait_number"),
        migrations.RenameField("mail", "wait", "wait_number"),
        migrations.AddField("game", "options", games.models.base.StructField(editable=False, null=True)),
        migrations.AddField(
            "game",
            "maker",
            models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            "Confirmation",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("command", models.CharField(max_length=20)),
                ("argument", models.TextField(blank=True)),
                ("effect", models.TextField(help_text="What confirming does, as the player is told.")),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("confirmed", models.BooleanField(default=False)),
                (
                    "address",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="confirmations", to="games.address"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            "mail",
            "confirmation",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="questions",
                to="games.confirmation",
            ),
        ),
    ]
