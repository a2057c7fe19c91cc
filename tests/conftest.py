import gc
import secrets
import shutil
from datetime import UTC, datetime
from random import Random
from types import SimpleNamespace

import pytest
import time_machine
from django.core.cache import cache
from django.db import connection

from games.services.accounts import addresses, sign_up, tokens
from games.services.upkeep import sweep
from tests.support.clients import Client
from tests.support.database import empty_tables, migrated_file
from tests.support.servers import Postgres, Redis, SmtpSink
from tests.support.site import Site


@pytest.fixture(scope="session")
def migrated_database(pytestconfig):
    return migrated_file(pytestconfig.cache.mkdir("migrated"))


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings, request):
    if connection.vendor == "sqlite":
        shutil.copy(request.getfixturevalue("migrated_database"), connection.settings_dict["TEST"]["NAME"])
        # The file is thrown away, so a commit need not wait for the disk.
        connection.settings_dict["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"


@pytest.fixture(scope="session")
def django_db_keepdb():
    """Or else Django would delete the copy, and migrate from the start."""
    return True


@pytest.fixture
def transactional_db(django_db_setup, django_db_blocker):
    """Real commits, as with pytest-django's fixture of this name, whose flush takes longer than most tests."""
    with django_db_blocker.unblock():
        yield
        empty_tables()


@pytest.fixture
def repeatable_secrets(monkeypatch, request):
    """A test gets the same dice, maps, ids and tokens in every run, so none can spell a word that it looks for."""
    chance = Random(request.node.nodeid)
    monkeypatch.setattr(secrets, "choice", chance.choice)
    monkeypatch.setattr(secrets, "randbelow", chance.randrange)
    monkeypatch.setattr(secrets, "token_bytes", lambda size=None: chance.randbytes(size or secrets.DEFAULT_ENTROPY))
    # The dice have a source of their own, so that one more mail or token leaves them as they were.
    seeds = Random(request.node.name)
    for_games = SimpleNamespace(choice=chance.choice, token_hex=lambda size: seeds.randbytes(size).hex())
    monkeypatch.setattr("games.models.games.secrets", for_games)


@pytest.fixture
def anyone(transactional_db, repeatable_secrets):
    """A caller with no token, on the in-process database."""
    cache.clear()
    return Client()


@pytest.fixture
def add_player(anyone):
    def add(name, email=None, scopes=("read", "play", "account")):
        email = email or f"{name}@example.org"
        account = sign_up.create_account(name=name, address=addresses.get_or_create(email))
        return Client(token=tokens.issue(account=account, label="tests", scopes=scopes)[1], name=name, email=email)

    return add


@pytest.fixture
def ann(add_player):
    return add_player("ann")


@pytest.fixture
def bob(add_player):
    return add_player("bob")


@pytest.fixture
def cat(add_player):
    return add_player("cat")


@pytest.fixture
def dan(add_player):
    return add_player("dan")


@pytest.fixture
def clock():
    """Time stands still until the test moves it."""
    with time_machine.travel(datetime(2027, 2, 1, 12, tzinfo=UTC), tick=False) as traveller:
        yield traveller


@pytest.fixture(scope="session")
def postgres():
    server = Postgres(fsync=False)
    yield server
    server.remove()


@pytest.fixture
def redis():
    server = Redis()
    yield server
    server.stop()


@pytest.fixture
def smtp():
    sink = SmtpSink()
    yield sink
    sink.stop()


@pytest.fixture
def make_site(tmp_path, migrated_database):
    """Makes installations, given their environment variables, and ends their processes afterwards."""
    sites = []

    def make(migrated=migrated_database, **environment):
        sites.append(Site(tmp_path / f"site{len(sites)}", migrated=migrated, **environment))
        return sites[-1]

    yield make
    for site in sites:
        site.close()


@pytest.fixture
def site(make_site):
    """`quantum serve`, running with the default settings."""
    site = make_site()
    site.serve()
    return site


def pytest_collection_modifyitems(items):
    """Files that start servers hold the longest tests. They go first, so that no worker is left with one at the end."""
    slow = {item.path for item in items if "make_site" in getattr(item, "fixturenames", ())}
    items.sort(key=lambda item: item.path not in slow)


def pytest_collection_finish():
    """What has been imported stays to the end, so the garbage collector need not go through it again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_itemcollected(item):
    if {"db", "transactional_db"} & set(getattr(item, "fixturenames", ())):
        item.add_marker(pytest.mark.django_database)


@pytest.fixture
def woken(monkeypatch):
    """Sweeps, and gives the tasks that were woken."""

    def run():
        tasks = []
        monkeypatch.setattr(sweep, "wake", tasks.append)
        sweep.sweep()
        return tasks

    return run
