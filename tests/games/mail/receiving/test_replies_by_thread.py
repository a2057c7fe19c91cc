"""Replies that do not come to their reply address."""

import re
from contextlib import closing
from html import unescape
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from games.mail.receiving.imap import Mailbox
from games.mail.receiving.mailbox_filter import recipient_if_ours
from games.mail.receiving.store import store_within_limits
from games.models import Address, InboundMail, Mail
from tests.games.mail.post import MAILBOX, bounce_of, everything_in, fresh, headline, reply, text


def to_the_mailbox(mail, words, **headers):
    return reply(mail, words, to=MAILBOX, **headers)


def research(player, game):
    return player.game(game)["position"]["players"][0]["research"]


@pytest.mark.parametrize("lost", [None, "In-Reply-To", "References"])
def test_a_reply_that_ignores_reply_to_is_played(post, turn, ann, game, lost):
    message = to_the_mailbox(turn, "research")
    del message[lost or "X-Nothing"]
    assert recipient_if_ours(message.as_bytes()) == MAILBOX
    assert "were played" in headline(post.answer_to(message))
    assert research(ann, game) == 2


def test_with_its_message_id_replaced_a_mail_is_known_by_its_references_and_not_taken_for_an_earlier_one(post, turn):
    question = post.ask(turn, "resign")
    question.replace_header("Message-ID", "<0100018c@relay.example>")
    assert turn["Message-ID"] in question["References"]
    post.send(to_the_mailbox(question, "yes"))
    assert Mail.objects.filter(kind="game_finished").exists()


def test_it_is_bound_to_the_version_that_the_mail_showed(post, turn, ann, bob, game):
    post.ask(turn, "end")
    bob.ok("POST", f"/games/{game}/submissions", {"version": bob.game(game)["version"], "orders": "end"})
    assert "The game has moved on" in text(post.answer_to(to_the_mailbox(turn, "research")))
    assert research(ann, game) == 1


def test_it_is_bound_to_the_player(post, turn, ann, bob, game):
    (warning,) = post.send(to_the_mailbox(turn, "research", sender=bob.email))
    assert (warning["To"], headline(warning)) == (ann.email, "A reply came from an address that is not yours")
    assert research(ann, game) == 1


def test_it_is_revoked_with_the_reply_address(post, turn, ann, game):
    ann.ok("DELETE", "/me/reply-addresses")
    answer = post.answer_to(to_the_mailbox(turn, "research"))
    assert (headline(answer), research(ann, game)) == ("Was this you?", 1)
    assert "not valid any more" in text(answer)


def test_a_mail_that_is_sent_again_after_a_revocation_does_not_revive_its_message_id(post, turn, ann, game):
    ann.ok("DELETE", "/me/reply-addresses")
    again = Mail.objects.filter(kind="your_turn")
    again.update(status="pending")
    again.make_due()
    assert turn["Message-ID"] in [each["Message-ID"] for each in post.collect()]
    post.send(to_the_mailbox(turn, "research"))
    assert research(ann, game) == 1


def test_a_reply_with_no_thread_at_all_is_asked_about_and_not_dropped(post, turn, ann):
    message = fresh(ann.email, "research", subject=f"Re: {turn['Subject']}")
    assert recipient_if_ours(message.as_bytes()) == MAILBOX
    assert headline(post.answer_to(message)) == "Was this you?"


def test_a_forward_with_no_orders_and_our_own_mail_are_left_to_the_mailboxs_owner(turn):
    forward = to_the_mailbox(turn, "Look at the mail that my server sends!")
    forward.replace_header("Subject", f"Fwd: {turn['Subject']}")
    turn.replace_header("To", MAILBOX)
    assert [recipient_if_ours(each.as_bytes()) for each in (forward, turn)] == [None, None]


def test_a_reply_to_all_is_stored_once_and_one_by_thread_is_not_held_to_a_strangers_size(turn, ann):
    message = reply(turn, "research")
    store_within_limits(message.as_bytes(), sender=ann.email, recipients=[MAILBOX, str(message["To"])])
    photo = to_the_mailbox(turn, "end")
    photo.add_attachment(bytes(1_000_000), "image", "jpeg")
    store_within_limits(photo.as_bytes(), sender=ann.email, recipients=[MAILBOX])
    assert InboundMail.objects.filter(reply_address__isnull=False).count() == InboundMail.objects.count() == 2
    assert recipient_if_ours(photo.as_bytes()) == MAILBOX


def test_with_no_plus_addresses_a_tapped_order_carries_its_token_in_the_subject(settings, post, game, ann):
    settings.QUANTUM_MAIL_PLUS = False
    turn = post.latest(ann.email)
    link = urlsplit(unescape(re.search(r'href="(mailto:[^"]*)"', everything_in(turn))[1]))
    fields = {name: value for name, (value,) in parse_qs(link.query).items()}
    assert (turn["Reply-To"], unquote(link.path)) == (None, MAILBOX)
    tapped, before = fresh(ann.email, fields["body"], subject=fields["subject"]), ann.game(game)["version"]
    assert recipient_if_ours(tapped.as_bytes())
    post.send(tapped)
    assert ann.game(game)["version"] > before
    assert InboundMail.objects.get().subject == f"Re: {turn['Subject']}"


def test_a_bounce_is_known_by_the_references_that_it_returns(settings, post, game, ann):
    settings.QUANTUM_MAIL_PLUS = False
    turn = post.latest(ann.email)
    turn.replace_header("Message-ID", "<0100018c@relay.example>")
    post.send(bounce_of(turn).replace(b"\nMessage-ID:", f"\nReferences: {turn['References']}\nMessage-ID:".encode()))
    assert Address.objects.get(email=ann.email).paused_at


@pytest.mark.services
def test_a_reply_that_is_filed_as_spam_is_played_and_fresh_mail_there_is_not(post, turn, ann, game, dovecot, settings):
    settings.IMAP_URL = dovecot.url
    made_up = f"quantum+{'a' * 24}@localhost"
    for message in (fresh(ann.email, "help"), fresh(ann.email, "end", made_up), to_the_mailbox(turn, "research")):
        dovecot.deliver(message, folder="Bulk")
    with closing(Mailbox()) as mailbox:
        mailbox.poll()
        mailbox.poll()
    post.collect()
    assert (InboundMail.objects.count(), research(ann, game)) == (1, 2)
