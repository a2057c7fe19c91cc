import zlib
from importlib.resources import files
from typing import Any

from django.db import migrations, models

from games.models.base import PackedField

COLUMNS = {"submission": "steps", "turn": "position", "feeditem": "news", "replyaddress": "position"}
DICTIONARY = files("games").joinpath("models/packing_dictionary.bin").read_bytes()


def pack(data: bytes) -> bytes:
    packer = zlib.compressobj(wbits=-13, memLevel=4, zdict=DICTIONARY)
    return packer.compress(data) + packer.flush()


def pack_rows(apps: Any, schema_editor: Any) -> None:
    """The text is not decoded, so that even a damaged row is kept."""
    with schema_editor.connection.cursor() as cursor:
        cursor.execute("UPDATE games_submission SET size = length(steps)")
        cursor.execute("UPDATE games_game SET format_version = 2 WHERE format_version = 1")
        for model, column in COLUMNS.items():
            following = f"SELECT id, {column} FROM games_{model} WHERE id > %s AND {column} IS NOT NULL ORDER BY id"
            after = 0
            while True:
                cursor.execute(f"{following} LIMIT 200", [after])
                if not (rows := cursor.fetchall()):
                    break
                packed = [(pack(text.encode()), pk) for pk, text in rows]
                cursor.executemany(f"UPDATE games_{model} SET packed = %s WHERE id = %s", packed)
                after = rows[-1][0]
    if schema_editor.connection.vendor == "postgresql":
        # It alters no table that has deferred checks outstanding.
        schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("games", "0028_clocks_read_to")]

    operations = [
        migrations.AddIndex("mail", models.Index(fields=["game", "account"], name="mail_of_a_seat")),
        migrations.AlterField(
            "mail",
            "game",
            models.ForeignKey("games.game", models.CASCADE, null=True, related_name="mail_sent", db_index=False),
        ),
        migrations.RemoveField("feeditem", "created_at"),
        migrations.AlterField("game", "format_version", models.PositiveSmallIntegerField(default=2)),
        migrations.AddField(
            "submission",
            "size",
            models.PositiveIntegerField(
                default=0, help_text="The length of the steps as JSON, which bounds a page of them."
            ),
            preserve_default=False,
        ),
        *(migrations.AddField(model, "packed", PackedField(editable=False, null=True)) for model in COLUMNS),
        migrations.RunPython(pack_rows),
        *(migrations.RemoveField(model, column) for model, column in COLUMNS.items()),
        *(migrations.RenameField(model, "packed", column) for model, column in COLUMNS.items()),
        *(
            migrations.AlterField(model, column, PackedField(editable=False))
            for model, column in COLUMNS.items()
            if model != "replyaddress"
        ),
    ]
