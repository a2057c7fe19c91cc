"""Putting what a release left on disk under this code."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.clients import Client

KEPT_AS = ["folder", "backup", pytest.param("postgresql", marks=pytest.mark.services)]


def file_of(release, ending):
    return Path(__file__).with_name(f"release-{release}{ending}")


def held_in(release):
    return json.loads(file_of(release, ".json").read_text())


def unpack(release, site):
    with ZipFile(file_of(release, "-folder.zip")) as archive:
        archive.extractall(site.folder / "data")


def install(release, kept_as, make_site, request):
    """Gives a site that has the release's data, and is not yet started."""
    database = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if kept_as == "postgresql" else {}
    site = make_site(**database)
    if kept_as == "folder":
        unpack(release, site)
    else:
        # A migration may make work due at once, and the site is then served on the release's clock.
        site.quantum("restore", "--planned", file_of(release, "-backup.zip"), at=held_in(release)["stopped_at"])
    return site


HELD = held_in("0.1.0")


def upgrade(site, script):
    """Start the site on the first release's folder, changed by SQL, and give clients for ann, bob and cat."""
    unpack("0.1.0", site)
    with closing(sqlite3.connect(site.folder / "data/quantum.sqlite3")) as database:
        database.executescript(script)
    site.serve(at=HELD["stopped_at"])
    return [Client(site.url, token, name) for name, token in HELD["tokens"].items()]


def rows(site, query):
    with closing(sqlite3.connect(site.folder / "data/quantum.sqlite3")) as database:
        return database.execute(query).fetchall()
