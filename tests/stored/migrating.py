"""The release's data folder, changed by SQL in the release's own tables before it is upgraded."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from tests.support.clients import Client

RELEASE = Path(__file__).with_name("release-0.1.0")
HELD = json.loads(Path(f"{RELEASE}.json").read_text())


def upgrade(site, script):
    """Start the site on that folder, and give clients for ann, bob and cat."""
    with ZipFile(f"{RELEASE}-folder.zip") as archive:
        archive.extractall(site.folder / "data")
    with closing(sqlite3.connect(site.folder / "data/quantum.sqlite3")) as database:
        database.executescript(script)
    site.serve(at=HELD["stopped_at"])
    return [Client(site.url, token, name) for name, token in HELD["tokens"].items()]


def rows(site, query):
    with closing(sqlite3.connect(site.folder / "data/quantum.sqlite3")) as database:
        return database.execute(query).fetchall()
