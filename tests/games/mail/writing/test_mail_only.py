"""A server with real mail and no public address."""

from email import message_from_bytes, policy
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from games.mail.receiving.mailbox_filter import recipient_if_ours
from games.mail.sending.messages import message_for
from games.mail.writing.letters import Letter
from games.models import Account, Address, InboundMail, Mail, ReplyAddress, Seat
from games.outgoing.parts import Code, Heading, Lines, Link, Paragraph
from games.services.notifications.reply_addresses import Issuer
from tests.games.mail.post import MAILBOX, everything_in, fresh, text


@pytest.fixture(autouse=True)
def mail_only(settings):
    settings.QUANTUM_MAIL_ONLY = True


def unsubscribe_button(mail, sender, **headers):
    link = urlsplit(mail["List-Unsubscribe"][1:-1])
    assert (link.scheme, unquote(link.path), mail["List-Unsubscribe-Post"]) == ("mailto", MAILBOX, None)
    return fresh(sender, "This was sent for you.", subject=parse_qs(link.query)["subject"][0], **headers)


def test_a_turn_mail_has_no_link_to_the_page_and_says_how_to_stop(turn):
    assert "http" not in everything_in(turn)
    assert 'For less mail reply "mail digest", and for none "stop".' in text(turn)
    assert ReplyAddress.objects.count() == 1


def test_no_letter_can_carry_a_dead_link_however_it_gives_it(ann, settings):
    url, account = settings.QUANTUM_URL, Account.objects.get()
    parts = [
        Link("Standings", f"{url}/standings", 'Reply "standings" for those.'),
        Link("Replay", f"{url}/replay"),
        Paragraph(f"Ask at {url}/help?a=1."),
        Heading(url),
        Lines([f"{url}/"]),
        Code(f"{url}/code"),
    ]
    mail, address = Mail.objects.create(kind="answer", data={"headline": url}), account.main_address
    message = message_for(mail, Letter(url, parts), address, account, Issuer(mail, address))
    message = message_from_bytes(message.as_bytes(), policy=policy.default)
    assert "http" not in everything_in(message)
    assert f'Reply "standings" for those. Ask at {MAILBOX}.' in text(message)
    assert "Replay" not in text(message)


def test_the_unsubscribe_button_works_by_mail_from_any_address_even_after_a_revocation(post, turn, ann):
    post.ask(turn, "revoke")
    pressed = unsubscribe_button(turn, "ann@work.example", Auto_Submitted="auto-replied")
    assert recipient_if_ours(pressed.as_bytes()) == MAILBOX
    assert post.send(pressed) == []
    assert ann.ok("GET", "/me")["mail"] == "none"
    assert InboundMail.objects.latest("pk").subject == "unsubscribe"


@pytest.mark.parametrize("gap", [" ", "%20"])
def test_the_unsubscribe_button_of_earlier_mail_works_though_thunderbird_leaves_it_escaped(post, turn, ann, gap):
    assert "%" not in turn["List-Unsubscribe"]
    pressed = unsubscribe_button(turn, ann.email)
    pressed.replace_header("Subject", pressed["Subject"].replace("-", gap, 1))
    post.send(pressed)
    assert ann.ok("GET", "/me")["mail"] == "none"


def test_a_changed_unsubscribe_key_changes_nothing(post, turn, ann):
    pressed = unsubscribe_button(turn, "eve@example.org")
    pressed.replace_header("Subject", pressed["Subject"].replace("-", "-1", 1))
    post.send(pressed)
    assert ann.ok("GET", "/me")["mail"] == "every_turn"


def test_the_button_on_an_invitation_declines_it(post, ann):
    ann.ok("POST", "/games", {"map": "alpha-sector", "invite": ["friend@example.org"]})
    post.send(unsubscribe_button(post.latest("friend@example.org"), "friend@example.org"))
    assert Address.objects.get(email="friend@example.org").refuses_invitations
    assert not Seat.objects.filter(invited_address__isnull=False).exists()
