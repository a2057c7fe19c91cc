"""The digests are made by a copy of `look_alikes.py` as it was released, so that no later change alters them."""

import json
import re
import unicodedata
from functools import cache
from hashlib import sha256
from importlib.resources import files

from django.apps.registry import Apps
from django.db import migrations

INVISIBLE = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def keys_of(name: str) -> set[str]:
    plain = " ".join(UNSEEN.sub("", INVISIBLE.sub("", unicodedata.normalize("NFKC", name))).split())
    cases = {"written": plain, "lower": plain.casefold(), "upper": plain.upper()}
    return {sha256(f"{case} {skeleton(text)}".encode()).hexdigest() for case, text in cases.items()}


def skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(prototypes()))


@cache
def prototypes() -> dict[int, str]:
    alike = json.loads(files("confusable_homoglyphs").joinpath("confusables.json").read_bytes())
    found = {}
    for listed, (first, *more) in alike.items():
        character, other = INVISIBLE.sub("", listed), INVISIBLE.sub("", first["c"])
        is_prototype = more or (character < other and len(alike[first["c"]]) == len(other) == 1)
        if len(character) == 1 and not is_prototype:
            found[ord(character)] = other
    return found


def fill(apps: Apps, schema_editor: object) -> None:
    accounts, claim = apps.get_model("games", "Account").objects, apps.get_model("games", "NameClaim")
    for account in accounts.order_by("pk"):
        # Not random, so that restoring a backup from before this migration gives the same ids again.
        digest = sha256(f"{account.pk} {int(account.created_at.timestamp())}".encode()).hexdigest()
        accounts.filter(pk=account.pk).update(player_id=f"p_{digest[:16]}")
        if not account.deleted_at:
            # Of two names that look alike, the older has the claim, and both are kept.
            claims = [claim(key=key, account=account) for key in keys_of(account.name)]
            claim.objects.bulk_create(claims, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0019_player_ids_and_name_claims")]

    operations = [migrations.RunPython(fill)]
