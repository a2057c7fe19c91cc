"""Data only: PostgreSQL will not alter a table in the transaction that has changed its rows."""

from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce


def in_batches(rows: Any) -> Iterator[Any]:
    """By key, since SQLite does not keep a query apart from writes to its table."""
    batch = list(rows.order_by("pk")[:500])
    while batch:
        yield from batch
        batch = list(rows.filter(pk__gt=batch[-1].pk).order_by("pk")[:500])


def gather_options(apps: Apps, schema_editor: object) -> None:
    for game in in_batches(apps.get_model("games", "Game").objects.defer("position", "undo_point")):
        game.options = {
            "map": {"id": game.map_id, "name": game.map_name, "rows": game.rows, "cubes": game.cubes},
            "clock": {"start": game.clock_start, "increment": game.clock_increment, "cap": game.clock_cap},
            "on_timeout": game.on_timeout,
            "public": game.public,
            "rated": game.rated,
            "quick": game.quick,
        }
        game.save(update_fields=["options"])


def name_makers(apps: Apps, schema_editor: object) -> None:
    """The maker is the first person to have had seat 0."""
    former = apps.get_model("games", "FormerPlayer").objects.filter(game=OuterRef("pk"), seat=0).order_by("pk")
    present = apps.get_model("games", "Seat").objects.filter(game=OuterRef("pk"), number=0)
    first = Coalesce(Subquery(former.values("account")[:1]), Subquery(present.values("account")[:1]))
    apps.get_model("games", "Game").objects.update(maker=first)


def move_confirmations(apps: Apps, schema_editor: object) -> None:
    """Each was in the JSON of the mail that first asked. A mail that asked again named that one in `repeats`."""
    answers = apps.get_model("games", "Mail").objects.filter(kind="answer")
    moved: dict[int, Any] = {}
    for mail in in_batches(answers):
        pending, first = mail.data.pop("pending", None), mail.data.pop("repeats", None)
        if pending and first:
            mail.confirmation = moved.get(first)
        elif pending:
            mail.confirmation = moved[mail.pk] = apps.get_model("games", "Confirmation").objects.create(
                address_id=mail.address_id,
                command=pending["command"]["name"],
                argument=pending["command"]["argument"],
                effect=pending["effect"],
                expires_at=pending["expires_at"],
                confirmed=pending["done"],
            )
        mail.save(update_fields=["data", "confirmation"])


class Migration(migrations.Migration):
    dependencies = [("games", "0002_plain_names")]

    operations = [migrations.RunPython(each) for each in (gather_options, name_makers, move_confirmations)]
