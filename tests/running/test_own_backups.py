"""The backups that the server makes by itself, and going back to one."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

RELEASED = Path(__file__).parents[1] / "stored/release-7745f1d-folder.zip"
NIGHT = "from quantum_site.tasks import back_up; back_up(); back_up()"
ACCOUNTS = "from games.models import Account; print(*Account.objects.values_list('name', flat=True))"


@pytest.fixture
def old_site(make_site):
    site = make_site()
    with ZipFile(RELEASED) as archive:
        archive.extractall(site.folder / "data")
    return site


def backups_in(folder):
    return sorted(path.name for path in folder.glob("*.zip"))


def free_pages(site):
    with closing(sqlite3.connect(site.folder / "data/quantum.sqlite3")) as database:
        return database.execute("PRAGMA freelist_count").fetchone()[0]


def test_an_upgrade_is_backed_up_first_and_leaves_no_unused_space(old_site, make_site):
    old_site.quantum("migrate"), old_site.quantum("migrate")
    (name,) = backups_in(old_site.folder / "data/backups")
    assert (name.endswith("-upgrade-from-0029.zip"), free_pages(old_site)) == (True, 0)
    assert "Restored" in make_site().quantum("restore", "--planned", old_site.folder / "data/backups")


def test_an_upgrade_changes_nothing_on_a_disk_that_is_nearly_full(old_site):
    nearly_full = "import shutil, types; shutil.disk_usage = lambda _: types.SimpleNamespace(free=1000)"
    upgrade = "from django.core.management import call_command; call_command('migrate')"
    assert "0 MB free" in old_site.refusal("shell", "-c", f"{nearly_full}; {upgrade}")
    assert "[ ] 0030" in old_site.quantum("showmigrations", "games")


def test_each_night_has_one_backup_a_few_are_kept_and_the_latest_can_replace_the_database(make_site):
    site = make_site(QUANTUM_BACKUPS_KEPT="2")
    site.add_player("ann")
    folder = site.folder / "data/backups"
    # It is dated back, since a name does not tell which of two backups in one second came first.
    hosts_own = Path(site.quantum("backup", folder).strip()).rename(folder / "quantum-20200103-120000.zip")
    for day in (1, 2):
        shutil.copy(hosts_own, folder / f"quantum-2020010{day}-030000-nightly.zip")
    site.quantum("shell", "-c", NIGHT)
    kept, own, new = backups_in(folder)
    assert (kept, own, new.endswith("nightly.zip")) == ("quantum-20200102-030000-nightly.zip", hosts_own.name, True)

    site.add_player("bob")
    server = site.serve()
    assert "server is running" in site.refusal("restore", "--replace")
    site.kill(server)
    hosts_own.write_bytes(b"")
    assert "is damaged" in site.refusal("restore", "--replace", hosts_own)
    assert site.quantum("shell", "-v0", "-c", ACCOUNTS).split() == ["ann", "bob"]
    assert "Accounts: 1." in site.quantum("restore", "--replace")
    assert len(list(site.folder.glob("data/replaced-*/quantum.sqlite3"))) == 1
