"""Whole games through a real Postfix and Dovecot, set up as docs/mail-setup.md says."""

import re
import smtplib
import stat
from pathlib import Path

import pytest

from tests.games.mail.post import MAILBOX, everything_in, fresh, reply, text
from tests.games.mail.whole_game import FRIEND, exchange, play_to_the_end
from tests.support.servers import eventually

pytestmark = pytest.mark.services

MANUAL = (Path(__file__).parents[3] / "docs/mail-setup.md").read_text()


def answers_for(postfix, dovecot, password="p@ss", address=MAILBOX):
    servers = [postfix.url, f"imap://127.0.0.1:{dovecot.port}"]
    return "\n".join([address, *servers, MAILBOX, password, "24,000", "host@example.org", "yes", ""])


@pytest.fixture
def provider(make_postfix, smtp):
    """It has no plus addresses, strips Reply-To, and relays only for a client that has signed in."""
    settings = f"mynetworks =\ntransport_maps = inline:{{ example.org=smtp:[127.0.0.1]:{smtp.port} }}"
    return make_postfix([MAILBOX], settings, header_checks=["/^Reply-To:/ IGNORE"])


def test_two_players_finish_a_game_with_nothing_but_a_plain_mailbox(make_site, provider, dovecot, smtp):
    site = make_site(QUANTUM_IMAP_SECONDS="1")
    said = site.quantum("setup", input=answers_for(provider, dovecot))
    assert "plus addresses do not arrive" in said
    assert "p@ss" not in said
    assert stat.S_IMODE((site.folder / "data/settings.env").stat().st_mode) == 0o600
    site.serve()
    play_to_the_end(site, smtp, provider.deliver, "quick, 2 cubes")
    for _, mail in smtp.received:
        assert (mail["Reply-To"], re.findall(r"https?://\S*|quantum(?:\+|%2B)", everything_in(mail))) == (None, [])
    for sender, answer in (("host@example.org", "Was this you?"), ("eve@example.org", "by invitation")):
        assert answer in text(exchange(smtp, provider.deliver, fresh(sender, "new game with bot", subject="Quantum")))
    assert "round trip" in site.quantum("mailcheck")


def test_setup_saves_nothing_unless_mail_makes_the_trip(make_site, provider, dovecot):
    site = make_site()
    said = site.refusal("setup", input="me@outlook.com\nme\n" + answers_for(provider, dovecot, password="wrong"))
    for expected in ("takes no passwords", "such as name@example.org", "FAILED: reading the IMAP", "Nothing was saved"):
        assert expected in said
    assert "b'" not in said
    assert "not all answered" in site.refusal("setup", input=f"{MAILBOX}\n")
    assert not (site.folder / "data/settings.env").exists()


def test_setup_asks_only_for_a_wrong_password_again_and_does_without_a_refused_reply_to(
    make_site, make_postfix, dovecot
):
    provider, site = make_postfix([MAILBOX], "", header_checks=["/^Reply-To:/ REJECT Not your address"]), make_site()
    site.quantum("setup", input=answers_for(provider, dovecot, password="wrong") + "p@ss\n")
    saved = (site.folder / "data/settings.env").read_text()
    for line in ("QUANTUM_MAIL_PER_DAY=24000", "QUANTUM_MAIL_PLUS=no", "QUANTUM_HOST_ADDRESS=host@example.org"):
        assert line in saved.splitlines()


def test_a_game_goes_through_the_manuals_postfix_with_a_restart_and_a_bounce(make_site, make_postfix, dovecot, smtp):
    main_cf, variables = re.search(r"```\n# main.cf\n(.*?)```\s+```sh\n(.*?)```", MANUAL, re.DOTALL).groups()
    site = make_site(**dict(line.split("=") for line in variables.splitlines()))
    # The far server that does not know its user is the test's own.
    routes = f":{site.smtp_port} far.example=smtp:[127.0.0.1]:{smtp.port}"
    postfix = make_postfix(["ann@example.org", FRIEND], main_cf.replace(":2525", routes))
    site.environment["EMAIL_URL"] += f":{postfix.port}"
    smtp.refuse_recipient = lambda address: "550 5.1.1 No such user"
    server, delivered = site.serve(), []

    def deliver(message):
        delivered.append(message)
        if len(delivered) != 6:
            return postfix.deliver(message)
        site.kill(server)
        postfix.deliver(message)
        eventually(lambda: "status=deferred" in postfix.log(), "Postfix to keep the reply")
        return site.serve()

    ann = play_to_the_end(site, dovecot, deliver, "quick, 2 cubes")
    assert len(delivered) > 6

    ann.ok("POST", "/games", {"map": "alpha-sector", "invite": ["gone@far.example"]})
    paused = "from games.models import Address; print(Address.objects.get(email='gone@far.example').paused_at)"
    eventually(lambda: "None" not in site.quantum("shell", "-v0", "-c", paused), "the bounce to pause the address")
    forged = reply(dovecot.mail_to(ann.email)[-1], "resign", "eve@example.net", f"quantum+{'a' * 24}@play.example.org")
    with pytest.raises(smtplib.SMTPRecipientsRefused, match="550"):
        postfix.deliver(forged)
