"""The mail door of a real server process, through real sockets."""

import smtplib

import psycopg
import pytest

from tests.games.mail.post import headline, reply
from tests.games.mail.whole_game import play_to_the_end, turn_mails
from tests.support.games import start_game
from tests.support.servers import eventually
from tests.support.site import AT_FULL_SPEED


def by_smtp(site):
    def deliver(message):
        with smtplib.SMTP("127.0.0.1", site.smtp_port, "localhost", timeout=60) as connection:
            connection.send_message(message)

    return deliver


def test_a_friend_with_no_account_plays_from_invitation_to_the_end_by_smtp(make_site, smtp):
    site = make_site(EMAIL_URL=smtp.url, **AT_FULL_SPEED)
    site.serve()
    play_to_the_end(site, smtp, by_smtp(site), "3 cubes, clock 2 days 1 day")


@pytest.mark.services
def test_a_game_is_played_through_an_imap_mailbox(make_site, smtp, dovecot):
    site = make_site(EMAIL_URL=smtp.url, IMAP_URL=dovecot.url, QUANTUM_IMAP_SECONDS="1", **AT_FULL_SPEED)
    site.serve()
    play_to_the_end(site, smtp, dovecot.deliver, "quick, 2 cubes")


@pytest.mark.services
def test_a_server_killed_in_the_middle_of_a_reply_plays_it_once(make_site, smtp, postgres):
    database = postgres.new_database()
    site = make_site(EMAIL_URL=smtp.url, DATABASE_URL=database)
    server = site.serve()
    ann, bob = site.add_player("ann"), site.add_player("bob")
    game = start_game(ann, bob)
    message = reply(eventually(lambda: turn_mails(smtp, ann.email))[0], "keep")
    # The lock holds the worker between taking the stored mail and playing it.
    with psycopg.connect(database) as holder, psycopg.connect(database, autocommit=True) as watcher:
        holder.execute("SELECT 1 FROM games_game FOR NO KEY UPDATE")
        by_smtp(site)(message)
        eventually(lambda: watcher.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone(), "the worker")
        site.kill(server)
    site.serve()
    by_smtp(site)(message)
    eventually(lambda: len(ann.ok("GET", "/me/mail/received")["results"]) == 2 and turn_mails(smtp, bob.email))
    assert [each["source"] for each in ann.ok("GET", f"/games/{game}/submissions")["results"]].count("mail") == 1
    assert [each["kind"] for each in ann.ok("GET", "/me/mail/sent")["results"]].count("answer") == 1


def test_with_no_mail_server_a_host_can_answer_and_check_locally(site):
    ann = site.add_player("ann")
    game = start_game(ann, site.add_player("bob"))
    eventually(lambda: any(headline(mail) == "It is your move" for mail in site.mail_to(ann.email)))
    site.quantum("reply", ann.email, "keep")
    eventually(lambda: ann.game(game)["waiting"]["player"] == "blue")
    assert "round trip" in site.quantum("mailcheck", "--smtp-port", str(site.smtp_port))
