from datetime import UTC, datetime
from typing import Any

import msgspec
from django.db import migrations, models

from games.models.base import StructField
from games.models.mail import Pending
from games.reader import Scene, read

# These were stored under a name that is no command's own word.
WORDS = {"alias": "allow address"}
NEVER_OPEN = datetime(2000, 1, 1, tzinfo=UTC)


def typed_command(name: str, argument: str, accounts: Any) -> dict[str, Any] | None:
    """A command was stored as its words. It is None if they no longer read as one."""

    def players_among(names: Any) -> set[str]:
        return {each for each in names if accounts.filter(name__iexact=each).exists()}

    words = f"{WORDS.get(name, name)} {argument}".strip()
    reading = read(words, Scene(settings=frozenset(), players_among=players_among))
    if not (reading.is_exact and reading.command):
        return None
    return {"command": msgspec.to_builtins(reading.command), "command_words": words}


def type_questions(apps: Any, schema_editor: Any) -> None:
    accounts = apps.get_model("games", "Account").objects
    for row in apps.get_model("games", "Confirmation").objects.iterator():
        held = row.held
        pending = {"talk": held.get("talk", ""), "signatures": held.get("signatures", [])}
        pending["margins"] = held.get("closings", [])
        name, argument = row.command, row.argument
        if name == "orders":
            pending |= {"orders": argument, "readings": held.get("readings") or [argument]}
            name, argument = held.get("command", ""), held.get("argument", "")
            # A version now marks a question of orders, and the first release stored none.
            row.version = row.version or 0
        if name and not row.confirmed:
            command = typed_command(name, argument, accounts)
            pending |= command or {}
            if command is None:
                # Its sender is told to ask again, which is better than a yes that does something else.
                row.expires_at, row.ask_again_at = NEVER_OPEN, None
        row.held = pending
        row.save(update_fields=["held", "version", "expires_at", "ask_again_at"])
        if row.plays_at_deadline and not row.confirmed:
            excuse(apps, row)
    if schema_editor.connection.vendor == "postgresql":
        # It alters no table that has deferred checks outstanding.
        schema_editor.connection.check_constraints()


def excuse(apps: Any, row: Any) -> None:
    """Its sender was promised that they would not time out, so they count as having written in this wait."""
    game = apps.get_model("games", "Game").objects.filter(pk=row.game_id, version=row.version)
    for wait_number, account in game.values_list("wait_number", "waiting_account"):
        written = apps.get_model("games", "InboundMail").objects.filter(game_id=row.game_id, account_id=account)
        written.filter(pk__in=list(written.order_by("-pk").values_list("pk", flat=True)[:1])).update(
            wait_number=wait_number
        )


class Migration(migrations.Migration):
    dependencies = [("games", "0029_packed_rows")]

    operations = [
        migrations.AddField(
            "inboundmail",
            "wait_number",
            models.PositiveIntegerField(null=True, help_text="The game's, if it waited on the proven sender."),
        ),
        migrations.RunPython(type_questions),
        *(migrations.RemoveField("confirmation", name) for name in ("command", "argument", "plays_at_deadline")),
        migrations.RenameField("confirmation", "held", "pending"),
        migrations.AlterField("confirmation", "pending", StructField(default=Pending, editable=False)),
    ]
