"""A server is backed up, plays on, loses its database, and is restored. Only commands, the API and mail are used."""

import json
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.games.mail.post import NOT_PLAYED, PLAYED
from tests.running.replies import answer_to, turn_mail, words_of
from tests.support.clients import Client
from tests.support.games import play_on, start_game
from tests.support.servers import eventually
from tests.support.site import Site

RELEASE = Path(__file__).parents[1] / "stored" / "release-0.1.0"


def flat(message):
    return " ".join(word for word in words_of(message).split() if word != "|")


@pytest.fixture(scope="module")
def lost(tmp_path_factory, migrated_database):
    """The restored server, and what its players hold from the lost time."""
    old, new = Site(tmp_path_factory.mktemp("old"), migrated=migrated_database), Site(tmp_path_factory.mktemp("new"))
    try:
        server = old.serve()
        players = ann, bob, cat = [old.add_player(name) for name in ("ann", "bob", "cat")]
        leaked = ann.ok("POST", "/me/tokens", {"label": "leaked", "scopes": ["read"]})
        waiting, ended = start_game(ann, bob), start_game(ann, bob, cubes=2)
        early_mail = eventually(lambda: turn_mail(old.mail_to(ann.email), waiting), "the turn mail")
        backup = old.folder / old.quantum("backup").strip()

        play_on(waiting, ann)
        play_on(ended, ann, bob)
        record, cursor = ann.ok("GET", f"/games/{ended}/record"), ann.ok("GET", "/events?after=now")["cursor"]
        ann.ok("DELETE", f"/me/tokens/{leaked['id']}")
        cat.ok("POST", "/me/deletion", {"name": "cat"})
        old.kill(server)

        new.quantum("restore", backup)
        new.serve()
        ann, bob, cat = (Client(new.url, each.token, each.name, each.email) for each in players)
        yield SimpleNamespace(
            site=new,
            ann=ann,
            bob=bob,
            cat=cat,
            leaked=Client(new.url, leaked["token"]),
            waiting=waiting,
            ended=ended,
            early_mail=early_mail,
            record=record,
            cursor=cursor,
        )
    finally:
        old.close()
        new.close()


def test_a_player_who_had_moved_is_told_to_move_again_and_why(lost):
    mail = eventually(lambda: turn_mail(lost.site.mail_to(lost.ann.email), lost.waiting), "the turn mail", 20)
    assert "restored from a backup" in flat(mail)
    assert NOT_PLAYED in flat(answer_to(lost.site, lost.early_mail, "keep"))
    assert PLAYED in flat(answer_to(lost.site, mail, "keep"))


def test_a_game_that_had_ended_goes_on_with_other_dice_that_verify(lost):
    play_on(lost.ended, lost.ann, lost.bob)
    record = lost.ann.ok("GET", f"/games/{lost.ended}/record")
    assert record["new_seeds"][0]["seed"] != lost.record["seed"] == record["seed"]
    file = lost.site.folder / "record.json"
    file.write_text(json.dumps(record))
    assert "a new seed took over from roll 6" in lost.site.quantum("verify", file)
    assert "None differs" in lost.site.quantum("audit")


def test_a_cursor_from_the_lost_time_misses_nothing_however_the_feed_has_grown(lost):
    while int(lost.ann.ok("GET", "/events?after=now")["cursor"]) <= int(lost.cursor):
        play_on(start_game(lost.ann, lost.bob, cubes=2), lost.ann, lost.bob)
    polled = lost.ann.ok("GET", f"/events?after={lost.cursor}&limit=6")["results"]
    assert sorted(news["game"] for news in polled if news["type"] == "your_turn") == sorted([lost.waiting, lost.ended])
    with lost.ann.stream("GET", "/events/stream", headers={"Last-Event-ID": lost.cursor}) as stream:
        first = next(line for line in stream.iter_lines() if line.startswith("data:"))
    assert json.loads(first.removeprefix("data:")) == polled[0]


def test_a_revoked_token_and_a_deleted_account_stay_so(lost):
    assert lost.leaked.get("/me").status_code == lost.cat.get("/me").status_code == 401
    assert lost.site.mail_to(lost.cat.email) == []


@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.services)])
def test_the_first_releases_backup_has_no_journal_so_owners_are_told_what_is_live(make_site, request, database):
    held = json.loads(Path(f"{RELEASE}.json").read_text())
    url = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if database == "postgresql" else {}
    site = make_site(**url)
    assert "No journal was found" in site.quantum("restore", f"{RELEASE}-backup.zip")
    site.serve()
    ann, bob = (Client(site.url, held["tokens"][name], name) for name in ("ann", "bob"))
    game = held["games"]["waiting"]
    (notice,) = eventually(lambda: [each for each in site.mail_to("ann@") if "restored" in each["Subject"]])
    assert all(words in flat(notice) for words in ("The address ann@example.org", "The API token", game["id"]))
    assert ann.game(game["id"])["position"] == game["position"]
    assert ann.ok("GET", f"/games/{held['games']['won']['id']}/record") == held["records"]["won"]
    invitation = eventually(lambda: site.mail_to("dan@example.org"), "the invitation")[-1]
    assert "You have your seat" in flat(answer_to(site, invitation, "accept"))
    play_on(game["id"], ann, bob, until=lambda game: game["turn"] > 2)
    assert "None differs" in site.quantum("audit")


def test_the_host_is_warned_unless_the_backups_own_journal_is_found(make_site):
    old, new, other = make_site(), make_site(), make_site()
    old.kill(old.serve())
    backup = old.folder / old.quantum("backup").strip()
    (kept,) = old.folder.rglob("journal.jsonl")
    assert f"Later changes applied from {kept.resolve()}: 0." in new.quantum("restore", backup)

    # As a new server leaves it, or a copy from before the backup.
    kept.write_text("")
    assert "No journal was found" in other.quantum("restore", backup)


KILLED_AT_THE_LAST_STEP = """
import os, signal, sys, django
os.environ["DJANGO_SETTINGS_MODULE"] = "quantum_site.settings"
django.setup()
from django.core.management import call_command
from games.services.upkeep.backups import recovery
recovery._announce_afresh = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
call_command("restore", sys.argv[1])
"""


@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.services)])
def test_a_restore_that_is_killed_leaves_the_database_empty(make_site, request, database):
    url = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if database == "postgresql" else {}
    site, backup = make_site(**url), f"{RELEASE}-backup.zip"
    assert site.start("python", "-c", KILLED_AT_THE_LAST_STEP, backup).wait() == -signal.SIGKILL
    assert "Accounts: 3." in site.quantum("restore", backup)
