"""The mail door of a real server process, through real sockets."""

import smtplib

import psycopg
import pytest

from tests.games.mail.post import fresh, headline, reply, text
from tests.support.games import sensible_orders, start_game
from tests.support.servers import eventually

FRIEND = "friend@example.org"


def by_smtp(site):
    def deliver(message):
        with smtplib.SMTP("127.0.0.1", site.smtp_port, "localhost", timeout=60) as connection:
            connection.send_message(message)

    return deliver


def exchange(smtp, deliver, message):
    deliver(message)
    sent = message["Message-ID"]
    return eventually(
        lambda: next((mail for _, mail in smtp.received if mail["In-Reply-To"] == sent), None), "an answer"
    )


def play_to_the_end(site, smtp, deliver, terms):
    """Only mail moves the game. The API is read for the position, from which a bot picks the orders."""
    ann = site.add_player("ann")
    question = exchange(smtp, deliver, fresh(ann.email, f"new alpha-sector with {FRIEND}, {terms}"))
    exchange(smtp, deliver, reply(question, "confirm"))
    (invitation,) = eventually(lambda: smtp.mail_to(FRIEND), "the invitation")
    question = exchange(smtp, deliver, reply(invitation, "Sounds fun!\naccept as Robin"))
    exchange(smtp, deliver, reply(question, "yes"))
    game_id, answer, read = ann.ok("GET", "/games")["results"][0]["id"], None, {ann.email: 0, FRIEND: 0}
    while (game := ann.game(game_id))["waiting"]:
        player = ann.email if game["waiting"]["player"] == "red" else FRIEND
        if answer is None or answer["To"] != player:
            eventually(lambda: len(turn_mails(smtp, player)) > read[player], "a turn mail")  # noqa: B023
            answer, read[player] = turn_mails(smtp, player)[-1], read[player] + 1
        answer = exchange(smtp, deliver, reply(answer, f"Hi,\n\n{sensible_orders(game)}\n\nSent from my phone"))
        # The last receipt rides in the mail with the result.
        assert ("were played" if ann.game(game_id)["waiting"] else "won") in headline(answer), text(answer)
    assert (game["ending"], [seat["name"] for seat in game["seats"]]) == ("cubes", ["ann", "Robin"])
    for player in read:
        eventually(lambda: any("won" in headline(mail) for mail in smtp.mail_to(player)), "the result")  # noqa: B023
    assert "Traceback" not in site.log()


def turn_mails(smtp, address):
    """The first rides under the welcome, if whoever accepts is also the first to move."""
    moves = [mail for mail in smtp.mail_to(address) if "It is your move" in text(mail)]
    return [mail for mail in moves if headline(mail) in ("It is your move", "You have your seat")]


def test_a_friend_with_no_account_plays_from_invitation_to_the_end_by_smtp(make_site, smtp):
    site = make_site(EMAIL_URL=smtp.url)
    site.serve()
    play_to_the_end(site, smtp, by_smtp(site), "3 cubes, clock 2 days 1 day")


@pytest.mark.services
def test_a_game_is_played_through_an_imap_mailbox(make_site, smtp, dovecot):
    site = make_site(EMAIL_URL=smtp.url, IMAP_URL=dovecot.url, QUANTUM_IMAP_SECONDS="1")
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
