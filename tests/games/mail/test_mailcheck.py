from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.mail.listening import listening
from games.mail.mail_check import MailCheck
from games.models import Mail
from tests.games.mail.post import MAILBOX, reply
from tests.support.servers import eventually, free_port


def failure():
    with pytest.raises(CommandError) as failed:
        call_command("mailcheck", wait=1, stdout=StringIO())
    assert not Mail.objects.exists()
    return str(failed.value)


def test_mailcheck_names_the_leg_that_failed(post, settings):
    assert "FAILED: coming back in" in failure()
    port = free_port()
    settings.EMAIL_URL = f"smtp://127.0.0.1:{port}"
    assert "FAILED: signing in to the SMTP server" in failure()
    with listening("127.0.0.1", port):
        assert "FAILED: being read by a worker" in failure()


@pytest.mark.services
def test_mailcheck_names_a_wrong_imap_password(post, settings, dovecot):
    settings.IMAP_URL = dovecot.url.replace("p%40ss", "wrong")
    assert "FAILED: reading the IMAP mailbox" in failure()


@pytest.fixture
def provider(post, settings, dovecot, make_postfix, monkeypatch):
    """Makes a mailbox provider that changes headers so. No worker runs here, so that leg is left out."""
    monkeypatch.setattr(MailCheck, "see_it_read", lambda check: None)

    def make(*header_checks, plus=True):
        routes = f"transport_maps = inline:{{ example.org=smtp:[127.0.0.1]:{post.sink.port} }}"
        postfix = make_postfix([MAILBOX], f"{routes}\nrecipient_delimiter = {'+' * plus}", header_checks)
        settings.EMAIL_URL, settings.IMAP_URL = postfix.url, dovecot.url
        return postfix

    return make


def notes(**options):
    said = StringIO()
    call_command("mailcheck", wait=60, stdout=said, **options)
    return [line for line in said.getvalue().splitlines() if line.startswith("note:")]


STRIPPED = "/^Reply-To:/ IGNORE"
OTHER_ID = "/^Message-ID:/ REPLACE Message-ID: <1@relay.example>"
OTHER_SENDER = "/^From:/ REPLACE From: other@localhost"


@pytest.mark.services
@pytest.mark.parametrize(
    ("changes", "noted"), [([], []), ([STRIPPED, OTHER_ID], ["Reply-To", "Message-ID"]), ([OTHER_SENDER], ["From"])]
)
def test_mailcheck_notes_changes_that_replies_survive(provider, changes, noted):
    provider(*changes)
    assert [note.split()[1] for note in notes()] == noted


@pytest.mark.services
@pytest.mark.parametrize(
    ("changes", "plus", "failed"),
    [
        ([], False, "plus addresses.*\n.*QUANTUM_MAIL_PLUS=no"),
        ([STRIPPED, OTHER_SENDER], True, "From: it is rewritten to other@localhost"),
        ([STRIPPED, OTHER_ID, "/^References:/ IGNORE"], True, "Message-ID"),
    ],
)
def test_mailcheck_fails_on_changes_that_would_lose_replies(provider, changes, plus, failed):
    provider(*changes, plus=plus)
    with pytest.raises(CommandError, match=f"FAILED: {failed}"):
        notes()


@pytest.mark.services
def test_mailcheck_waits_for_a_real_reply_and_says_that_it_was_filed_as_spam(provider, post, dovecot):
    provider()

    def answer():
        (copy,) = eventually(lambda: post.sink.mail_to("host@example.org"))
        dovecot.deliver(reply(copy, "Here I am", to=MAILBOX), folder="Bulk")

    with ThreadPoolExecutor() as pool:
        pool.submit(answer)
        (note,) = notes(to="host@example.org", reply=True)
    assert "spam holds 1 mail for the game" in note
