import json
import stat
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from zipfile import ZipFile

import pytest

from games.services.upkeep.backups import automatic
from tests.running.replies import reply_to, turn_mail
from tests.support.clients import Client
from tests.support.games import play_on, sensible_orders, start_game
from tests.support.servers import eventually


def tables_of(path):
    """In one order, since PostgreSQL keeps neither that of the rows nor that of JSON's keys."""
    with ZipFile(path) as archive:
        return {
            name: sorted(json.dumps(json.loads(row), sort_keys=True) for row in archive.read(name).splitlines())
            for name in archive.namelist()
            if name.startswith("tables")
        }


def back_up_during_play(site, *players):
    done = Event()

    def keep_playing():
        while not done.is_set():
            play_on(start_game(*players), *players, until=lambda game: done.is_set())

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_playing)
        try:
            return site.folder / site.quantum("backup").strip()
        finally:
            done.set()
            playing.result()


def check_a_move_to(old, new):
    """Back up a busy server, restore it elsewhere, and play on there with the old tokens and the old mail."""
    server = old.serve()
    ann, bob = old.add_player("ann"), old.add_player("bob")
    game_id = start_game(ann, bob, entropy='«é\\"😀')
    mail = eventually(lambda: turn_mail(old.mail_to(ann.email), game_id), "the turn mail")
    before = ann.game(game_id)
    for player in (ann, bob):
        player.ok("PATCH", "/me", {"mail": "none"})
    backup = back_up_during_play(old, ann, bob)
    old.kill(server)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600

    assert "Accounts: 2." in new.quantum("restore", "--planned", backup)
    assert tables_of(new.folder / new.quantum("backup").strip()) == tables_of(backup)
    assert "None differs" in new.quantum("audit")
    new.serve()
    ann, bob = (Client(new.url, player.token, player.name, player.email) for player in (ann, bob))
    assert ann.game(game_id)["position"] == before["position"]
    reply_to(mail, sensible_orders(before), new.smtp_port)
    eventually(lambda: ann.game(game_id)["version"] > before["version"], "the reply to be played")
    play_on(game_id, ann, bob, until=lambda game: game["turn"] > 1)
    return backup


def test_from_sqlite_to_sqlite_and_a_damaged_backup_changes_nothing(make_site):
    backup = check_a_move_to(make_site(), make_site())
    site, whole = make_site(), backup.read_bytes()
    with ZipFile(backup) as archive:
        inside = archive.getinfo("tables/games_submission.jsonl").header_offset + 120
    backup.write_bytes(whole[:inside] + bytes(8) + whole[inside + 8 :])
    assert "is damaged" in site.refusal("restore", backup)
    backup.write_bytes(whole)
    assert "Accounts: 2." in site.quantum("restore", backup)
    assert "never overwrites" in site.refusal("restore", backup)


@pytest.mark.services
def test_from_sqlite_to_postgresql(make_site, postgres):
    check_a_move_to(make_site(), make_site(DATABASE_URL=postgres.new_database()))


@pytest.mark.services
def test_from_postgresql_and_another_key_is_refused_until_it_is_meant(make_site, postgres):
    old = make_site(DATABASE_URL=postgres.new_database())
    check_a_move_to(old, make_site())
    elsewhere = make_site(DATABASE_URL=old.environment["DATABASE_URL"])
    assert "secret key is not the one" in elsewhere.refusal("serve", "--port", elsewhere.port)
    elsewhere.quantum("rekey")
    elsewhere.serve()


def test_two_backups_in_one_second_get_two_names_in_their_order(clock, tmp_path):
    first = automatic.new_file(tmp_path)
    first.touch()
    assert (first.name, automatic.new_file(tmp_path).name) == (
        "quantum-20270201-120000.zip",
        "quantum-20270201-120001.zip",
    )


def test_a_missing_folder_is_made_and_can_be_used_again(make_site):
    site = make_site()
    site.add_player("ann")
    for _ in range(2):
        site.quantum("backup", "new/quantum-backups")
    assert len(list(site.folder.glob("new/quantum-backups/quantum-*.zip"))) == 2
    (site.folder / "stray").touch()
    assert "rename it" in site.refusal("backup", "stray")
