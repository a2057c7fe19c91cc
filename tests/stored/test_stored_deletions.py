"""A deleted player's name goes from the news and the mail that a release stored, whichever version deleted them."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.stored.migrating import held_in, rows, unpack
from tests.support.clients import Client
from tests.support.servers import eventually

# As much of a release's deletion as bears on the name.
DELETED_BY_THE_RELEASE = """
UPDATE games_account SET name = 'deleted player', handle = '@' || id, is_active = 0, deleted_at = created_at
WHERE name = 'ann';
"""


@pytest.mark.parametrize("deleted_by_the_release", [False, True])
@pytest.mark.parametrize("release", ["0.1.0", "7745f1d"])
def test_the_others_exports_lose_the_name(make_site, release, deleted_by_the_release):
    held, site = held_in(release), make_site()
    unpack(release, site)
    if deleted_by_the_release:
        with closing(sqlite3.connect(site.folder / "data/quantum.sqlite3")) as database:
            database.executescript(DELETED_BY_THE_RELEASE)
    assert rows(site, "SELECT 1 FROM games_mail WHERE subject LIKE 'Quantum with ann%'")
    site.serve(at=held["stopped_at"])
    ann, *others = (Client(site.url, token, name) for name, token in held["tokens"].items())
    if not deleted_by_the_release:
        ann.ok("POST", "/me/deletion", {"name": "ann"})
    eventually(lambda: not rows(site, "SELECT 1 FROM games_erasure"), "the erasure")
    for player in others:
        assert re.findall(r".{0,60}\bann\b.{0,60}", player.get("/me/export").raise_for_status().text) == []
