"""A quote of our mail is known by digests of its words, which are kept with its reply addresses.

All mail so far began and ended with the same two sentences, so those give the digests of the addresses that exist.
"""

from typing import Any
from zlib import crc32

import msgspec
from django.db import migrations

OPENING, CLOSING = b"greetingsfromquantumbymail", b"thatisallfromquantumbymailfornow"
WORDING = msgspec.msgpack.encode([[[len(OPENING), crc32(OPENING)]], [len(CLOSING), crc32(CLOSING)], b""])


def note_wording(apps: Any, schema_editor: Any) -> None:
    apps.get_model("games", "ReplyAddress").objects.filter(wording=b"").update(wording=WORDING)


class Migration(migrations.Migration):
    dependencies = [("games", "0037_mail_habits")]

    operations = [migrations.RunPython(note_wording)]
