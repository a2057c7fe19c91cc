"""What becomes of an invitation, as its maker and its invitee hear of it."""

import pytest

from tests.games.mail.post import bounce_of, text


def invite(maker, who):
    return maker.ok("POST", "/games", {"map": "alpha-sector", "invite": [who]})["id"]


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [("cancellation", None, "called it off"), ("invitations", {"bot": "cadet", "color": "blue"}, "was withdrawn")],
)
@pytest.mark.parametrize("invitee", ["bob", "bob@example.org", "new@example.org"])
def test_whoever_was_mailed_an_invitation_is_mailed_its_end(post, ann, bob, invitee, path, body, words):
    game_id = invite(ann, invitee)
    [invitation] = post.collect()
    ann.ok("POST", f"/games/{game_id}/{path}", body)
    [ending] = [mail for mail in post.collect() if mail["To"] == invitation["To"]]
    assert words in text(ending)
    assert ending["Subject"] == invitation["Subject"]


def test_an_invitation_that_had_not_gone_out_ends_with_no_mail(post, ann):
    ann.ok("POST", f"/games/{invite(ann, 'new@example.org')}/cancellation")
    assert post.collect() == []


def test_the_maker_sees_that_an_invitation_bounced(post, ann):
    game_id = invite(ann, "typo@example.org")
    post.send(bounce_of(post.latest("typo@example.org")))
    assert ann.game(game_id)["seats"][1]["invitation"] == {"email": "typo@example.org", "undeliverable": True}


@pytest.mark.parametrize("invitee", ["bob@example.org", "new@example.org"])
@pytest.mark.parametrize(
    "words",
    ["decline: <b>too fast</b>", "I decline, because <b>too fast</b>\n\nThanks!", "Decline\nsay <b>too fast</b>"],
)
def test_a_reason_for_declining_is_mailed_to_the_maker_as_text(post, ann, bob, invitee, words):
    game_id = invite(ann, invitee)
    assert "Your reason: <b>too fast</b>" in text(post.ask(post.latest(invitee), words))
    told = post.latest(ann.email)
    assert "was declined. The reason given was “<b>too fast</b>”" in text(told)
    assert "<b>too" not in told.get_body(("html",)).get_content()
    assert ann.game(game_id)["seats"][1]["declined"]


def test_a_reason_that_is_too_long_declines_nothing(post, ann, bob):
    game_id = invite(ann, "bob")
    assert "at most 300 characters" in text(post.ask(post.latest(bob.email), "decline: " + "busy " * 70))
    assert bob.game(game_id)["invited_as"] == "blue"
