import base64
import smtplib
import tracemalloc
from contextlib import closing
from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from games.mail.listening import listening
from games.mail.reading import html
from games.mail.receiving import smtp as listener
from games.mail.receiving import store
from games.mail.receiving.imap import Mailbox
from games.models import Address, Game, Heartbeat, InboundMail, Mail, Restore
from games.models.mail import MailboxCursor
from tests.games.mail.post import (
    MAILBOX,
    PLAYED_WITH_MORE_TO_DO,
    bounce_of,
    fresh,
    headline,
    reply,
    reply_address,
    text,
)
from tests.games.mail.providers import SECRET, posted
from tests.support.servers import eventually, free_port

WORDS = ("Help", "Games", "Vacation", "New game")


@pytest.fixture
def connection(anyone):
    port = free_port()
    with listening("127.0.0.1", port), smtplib.SMTP("127.0.0.1", port, "localhost", timeout=60) as connection:
        yield connection


@pytest.fixture
def mailbox(dovecot, settings, anyone):
    settings.IMAP_URL = dovecot.url
    with closing(Mailbox()) as mailbox:
        yield mailbox


def research():
    return Game.objects.get().position.players[0].research


def test_smtp_refuses_unknown_recipients_and_relays_nothing(connection, turn):
    connection.ehlo(), connection.mail("stranger@example.org")
    for recipient in ("bob@example.org", "root@localhost", f"quantum+{'a' * 24}@localhost", "quantum@example.org"):
        assert connection.rcpt(recipient)[0] == 550
    assert [connection.rcpt(each)[0] for each in (MAILBOX, reply_address(turn).upper())] == [250, 250]
    connection.rset(), connection.mail("ann@example.org")
    assert connection.rcpt(f"quantum+{'a' * 24}@localhost")[0] == 250


def test_smtp_stores_a_reply_to_all_once_however_long_its_lines(connection, post, turn):
    raw = reply(turn, "research").as_bytes().replace(b"\n", b"\r\n") + b"> " + b"x" * 5000 + b"\r\n"
    connection.sendmail("ann@example.org", [MAILBOX, reply_address(turn)], raw)
    assert bytes(InboundMail.objects.get().raw) == raw
    assert (len(post.collect()), research()) == (1, 2)


def test_smtp_takes_many_empty_lines_in_little_memory(connection, post, turn):
    raw = reply(turn, "research").as_bytes().replace(b"\n", b"\r\n") + b"\r\n" * 500_000
    connection.ehlo(), connection.mail(turn["To"]), connection.rcpt(reply_address(turn)), connection.docmd("DATA")
    tracemalloc.start()
    try:
        connection.send(raw + b".\r\n")
        assert connection.getreply()[0] == 250
        assert tracemalloc.get_traced_memory()[1] < 15 * len(raw)
    finally:
        tracemalloc.stop()
    assert "400,000 lines" in text(post.collect()[0])


def test_smtp_keeps_the_dots_that_begin_and_end_lines(connection):
    raw = b".\r\n..a.\r\n.\r\n" + b"x" * 900_000 + b".\r\n"
    connection.sendmail("stranger@example.org", [MAILBOX], raw)
    assert bytes(InboundMail.objects.get().raw) == raw


def test_a_strangers_long_mail_is_neither_read_nor_kept_whole(post, monkeypatch):
    given, read = [], html.HtmlText
    monkeypatch.setattr(html, "HtmlText", lambda page: given.append(len(page)) or read(page))
    message = fresh("stranger@example.org", "")
    message.set_content("<blockquote>" + "<b>a</b><br>\n" * 60_000, subtype="html")
    assert post.send(message) == []
    assert 0 < sum(given) <= 120_000
    assert len(InboundMail.objects.get().raw) <= 10_000


def test_smtp_takes_the_null_sender_for_a_machine(connection, post, turn):
    connection.send_message(reply(turn, "research"), "<>")
    assert (post.collect(), research()) == ([], 1)


def test_smtp_states_its_limits(connection, turn, monkeypatch):
    monkeypatch.setattr(store, "TO_THE_MAILBOX", store.TO_THE_MAILBOX._replace(most=1))
    with pytest.raises(smtplib.SMTPDataError, match="552"):
        connection.send_message(fresh("a@example.org", "help\n" * 200_000))
    connection.send_message(fresh("a@example.org", "help"))
    with pytest.raises(smtplib.SMTPDataError, match=r"451.*limit is 1"):
        connection.send_message(fresh("a@example.org", "help"))
    connection.send_message(reply(turn, "end"))
    assert InboundMail.objects.count() == 2


def test_smtp_asks_for_a_retry_when_it_cannot_store(connection, monkeypatch):
    def fail(*_, **__):
        raise OperationalError

    monkeypatch.setattr(listener, "store_within_limits", fail)
    with pytest.raises(smtplib.SMTPDataError, match="451"):
        connection.send_message(fresh("a@example.org", "help"))


def test_smtp_turns_away_connections_past_its_limit(connection, monkeypatch):
    monkeypatch.setattr(listener, "MOST_CONNECTIONS", 1)
    with pytest.raises(smtplib.SMTPConnectError, match="421"):
        smtplib.SMTP(*connection.sock.getpeername(), "localhost", timeout=60)
    assert connection.noop()[0] == 250


@pytest.mark.services
def test_imap_leaves_the_owners_own_mail_alone(dovecot, mailbox, post, turn, ann):
    private = [
        fresh("aunt@example.org", "Lunch on Sunday?"),
        fresh(ann.email, "Yes"),
        fresh(ann.email, "Dear Sam,\nthe move went well.\nWe could use some\nhelp"),
        fresh("shop@example.org", "cancel"),
        fresh("list@example.org", "help", List_Id="<x.example.org>"),
        fresh("aunt@example.org", "help", to="quantum+family@localhost"),
        bounce_of(fresh(MAILBOX, "", to="aunt@example.org")),
        *(fresh(who, "Can you call me?", subject=word) for who in (ann.email, "aunt@example.org") for word in WORDS),
        fresh("aunt@example.org", "help"),
        *(fresh(ann.email, words) for words in ("vacation", "new game?", "new league starts in March")),
        fresh(ann.email, "Shall I bring my copy on Friday?", subject="Quantum night"),
    ]
    ours = [
        reply(turn, "research"),
        fresh("aunt@example.org", "help", subject="Quantum"),
        fresh(ann.email, "games", subject="quantum"),
        fresh("kid@example.org", "I would like to start a game with my dad, joe@example.org", subject="Quantum"),
        fresh(ann.email, "new game with friend@example.org"),
    ]
    for message in private + ours:
        dovecot.deliver(message)
    mailbox.poll(), mailbox.poll()
    assert dovecot.seen() == [False] * len(private) + [True] * len(ours)
    assert (InboundMail.objects.count(), len(post.collect()), research()) == (5, 5, 2)
    dovecot.deliver(bounce_of(turn))
    mailbox.poll(), post.collect()
    assert Address.objects.get(email=ann.email).paused_at


@pytest.mark.services
def test_imap_stamps_a_reply_by_its_arrival_even_if_the_owner_has_read_it(dovecot, mailbox, turn):
    mailbox.poll()
    arrived, before = timezone.now().replace(microsecond=0) - timedelta(hours=3), timezone.now()
    dovecot.deliver(reply(turn, "end", Date="Mon, 1 Jan 2001 00:00:00 +0000"), at=arrived, flags=r"(\Seen)")
    mailbox.poll()
    assert InboundMail.objects.get().received_at == arrived
    assert Heartbeat.last("imap") > before


@pytest.mark.services
def test_imap_reads_a_renumbered_folder_again_and_plays_nothing_twice(dovecot, mailbox, post, turn):
    dovecot.deliver(reply(turn, "research"))
    mailbox.poll()
    MailboxCursor.objects.update(uid_validity=1, last_uid=99)
    mailbox.poll()
    assert (InboundMail.objects.count(), len(post.collect()), research()) == (1, 1, 2)


@pytest.mark.services
def test_in_a_mailbox_of_its_own_the_game_takes_all_that_people_write(dovecot, mailbox, settings):
    settings.QUANTUM_MAILBOX_SHARED = False
    for headers in ({"subject": "Help"}, {"subject": "What is this?"}, {"List_Id": "<x.example.org>"}):
        dovecot.deliver(fresh("aunt@example.org", "Please", **headers))
    mailbox.poll()
    assert dovecot.seen() == [True, True, False]


@pytest.mark.services
def test_imap_finds_a_reply_that_the_owner_archived_first_and_never_a_draft(dovecot, mailbox, post, turn):
    mailbox.poll()
    delivered, now = reply(turn, "research", Received="from example.org"), timezone.now()
    dovecot.deliver(reply(turn, "end"), folder="Kept")
    dovecot.deliver(delivered, at=now, folder="Kept")
    mailbox.poll()
    assert InboundMail.objects.count() == 1
    dovecot.deliver(delivered, at=now)
    mailbox.poll()
    assert (InboundMail.objects.count(), len(post.collect()), research()) == (1, 1, 2)


@pytest.mark.services
@pytest.mark.parametrize("to", [None, MAILBOX])
@pytest.mark.parametrize("is_shared", [True, False])
def test_imap_leaves_and_reports_a_reply_to_mail_that_another_server_sent(
    dovecot, mailbox, post, turn, settings, to, is_shared
):
    settings.QUANTUM_HOST_ADDRESS, settings.QUANTUM_MAILBOX_SHARED = "host@example.org", is_shared
    Mail.objects.all().delete()
    for words in ("research", "help"):
        dovecot.deliver(reply(turn, words, to=to))
    mailbox.poll()
    (report,) = post.collect()
    assert (dovecot.seen(), InboundMail.objects.count()) == ([False, False], 0)
    assert (report["To"], "never sent" in text(report)) == ("host@example.org", True)


@pytest.mark.services
def test_imap_takes_a_reply_to_mail_that_a_restore_has_lost(dovecot, mailbox, turn):
    Mail.objects.all().delete()
    Restore.objects.create(backup_made_at=timezone.now())
    dovecot.deliver(reply(turn, "research"))
    mailbox.poll()
    assert dovecot.seen() == [True]


@pytest.mark.services
def test_imap_hears_of_a_reply_without_waiting_for_the_next_poll(dovecot, settings, turn):
    settings.IMAP_URL, settings.QUANTUM_IMAP_SECONDS = dovecot.url, 100_000
    with listening("127.0.0.1", None) as lines:
        eventually(lambda: Heartbeat.last("imap"), "the first poll")
        for count, words in enumerate(("board", "research", "end"), 1):
            dovecot.deliver(reply(turn, words))
            eventually(lambda: InboundMail.objects.count() == count, "the reply")  # noqa: B023
    assert "by SMTP" not in " ".join(lines)


def test_a_taken_smtp_port_is_refused_in_plain_words(connection):
    refusal = pytest.raises(ImproperlyConfigured, match=r"already in use\. Choose another with --smtp-port")
    with refusal, listening(*connection.sock.getpeername()):
        pass


@pytest.mark.parametrize(
    ("provider", "whole"), [("mailgun", True), ("postmark", True), ("postmark", False), ("sendgrid", True)]
)
def test_a_webhook_is_off_until_it_has_a_secret_and_then_checks_it(provider, whole, post, turn, settings):
    message = reply(turn, "research")
    assert posted(provider, message, secret="").status_code == 503
    settings.QUANTUM_MAIL_WEBHOOK_SECRET, settings.QUANTUM_MAILGUN_SIGNING_KEY = SECRET, "signing key"
    assert posted(provider, message, secret="provider:wrong").status_code == 503
    assert posted("mailgun", message, key="wrong").status_code == 503
    assert posted(provider, fresh("a@example.org", "help", to="other@localhost")).status_code == 200
    assert not InboundMail.objects.exists()
    assert [posted(provider, message, whole=whole).status_code for _ in range(2)] == [200, 200]
    assert ([headline(mail) for mail in post.collect()], research()) == (
        [PLAYED_WITH_MORE_TO_DO],
        2,
    )


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_a_webhook_keeps_the_bytes_of_an_eight_bit_mail(charset, post, turn, game, ann, settings):
    settings.QUANTUM_MAIL_WEBHOOK_SECRET = SECRET
    message = reply(turn, "")
    message.set_content("say Grüße", charset=charset, cte="8bit")
    headers = {"Authorization": f"Basic {base64.b64encode(SECRET.encode()).decode()}"}
    form = b'--b\r\nContent-Disposition: form-data; name="email"\r\n\r\n%s\r\n--b--\r\n' % message.as_bytes()
    Client().post("/mail/inbound/sendgrid", form, "multipart/form-data; boundary=b", headers=headers)
    post.collect()
    assert ann.ok("GET", f"/games/{game}/messages")["results"][0]["text"] == "Grüße"


@pytest.mark.parametrize("provider", ["postmark", "sendgrid"])
@pytest.mark.parametrize("junk", [b"", b"[1]", b'{"Headers": 3}', b"\xff"])
def test_a_webhook_refuses_junk(provider, junk, settings, anyone):
    settings.QUANTUM_MAIL_WEBHOOK_SECRET = SECRET
    headers = {"Authorization": f"Basic {base64.b64encode(SECRET.encode()).decode()}"}
    assert Client().post(f"/mail/inbound/{provider}", junk, "application/json", headers=headers).status_code == 400
