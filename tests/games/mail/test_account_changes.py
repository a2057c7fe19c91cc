"""What a change of address, a bounce, a ban and a deletion do to a player's mail."""

import pytest
from django.test import Client as Browser

from games.models import Account, Address
from games.services.accounts import addresses
from games.services.upkeep import account_deletion, moderation
from tests.games.mail.post import bounce_of, headline
from tests.support.staging import account_of

NEW = "ann@new.example.org"


def move_to(player, email):
    account, address = account_of(player), addresses.get_or_create(email)
    old = account.main_address
    addresses.attach(address, account)
    addresses.make_main(account=account, address_id=address.pk)
    player.ok("DELETE", f"/me/addresses/{old.pk}")


def signed_in(player):
    browser = Browser()
    browser.force_login(account_of(player))
    return browser


def test_refusing_invitations_outlasts_a_change_of_address(post, ann, bob):
    ann.ok("PUT", "/me/mail/invitations", {"refused": True})
    move_to(ann, NEW)
    for who in (NEW, ann.name, ann.email):
        bob.ok("POST", "/games", {"map": "alpha-sector", "invite": [who]})
    assert post.collect() == []
    assert [game["invited_as"] for game in ann.ok("GET", "/games")["results"]] == ["blue", "blue"]


def test_a_strangers_refusal_goes_with_them_when_they_sign_up(add_player):
    Address.objects.create(email="eve@example.org", refuses_invitations=True)
    eve = add_player("eve")
    assert eve.ok("GET", "/me")["mail_invitations"] is False
    assert not Address.objects.get().refuses_invitations


def test_a_removed_address_goes_with_its_account(post, ann, bob):
    bob.ok("POST", "/games", {"map": "alpha-sector", "invite": [ann.email]})
    post.collect()
    move_to(ann, NEW)
    account_deletion.delete_account(account_of(ann))
    assert [address.email for address in Address.objects.all()] == [bob.email]


@pytest.mark.parametrize("is_now_anothers", [False, True])
@pytest.mark.parametrize("was_invited_before_joining", [False, True])
def test_an_invitations_later_mail_goes_to_the_main_address(
    post, add_player, bob, was_invited_before_joining, is_now_anothers
):
    old, terms = "ann@example.org", {"map": "alpha-sector", "invite": ["ann@example.org"]}
    ann = None if was_invited_before_joining else add_player("ann")
    mailed = bob.ok("POST", "/games", terms)["id"]
    post.collect()
    bob.ok("POST", "/games", terms)
    bob.ok("POST", "/competitions", {"name": "Cup", "format": "knockout", "invite": [old]})
    move_to(ann or add_player("ann"), NEW)
    bob.ok("POST", f"/games/{mailed}/cancellation")
    if is_now_anothers:
        add_player("heir", old)
    assert [mail["To"] for mail in post.collect()] == [NEW] * 3


def test_a_removed_address_that_is_now_anothers_stays(add_player, ann):
    move_to(ann, NEW)
    heir = add_player("heir", ann.email)
    account_deletion.delete_account(account_of(ann))
    assert heir.ok("GET", "/me")["email"] == ann.email


def test_games_shows_a_pause_after_a_bounce(post, turn, ann):
    browser = signed_in(ann)
    assert "it is paused" not in browser.get("/").text
    post.send(bounce_of(turn))
    assert f"Mail to {ann.email} came back, so it is paused" in browser.get("/").text


def test_a_banned_player_is_told_whatever_their_choices_and_again_if_they_try_to_sign_in(post, turn, ann, anyone):
    post.ask(turn, "stop")
    moderation.ban(account_of(ann)), moderation.ban(account_of(ann))
    post.collect()
    anyone.ok("POST", "/sign-ins", {"email": ann.email})
    post.collect()
    told = post.sink.mail_to(ann.email)[2:]
    assert [(headline(mail), mail["Reply-To"]) for mail in told] == [("Your account is closed", None)] * 2


def test_lifting_a_ban_signs_nobody_back_in(ann, bob):
    browsers = [signed_in(ann), signed_in(bob)]
    moderation.ban(account_of(ann))
    assert ann.refused("GET", "/me") == (403, "banned")
    moderation.lift_bans(Account.objects.all())
    assert [browser.get("/api/v1/me").status_code for browser in browsers] == [401, 200]
    assert ann.refused("GET", "/me") == (401, "not_authenticated")
    assert bob.ok("GET", "/me")["name"] == "bob"


def test_a_player_is_told_that_their_ban_is_lifted_whatever_their_choices(post, turn, ann):
    post.ask(turn, "stop")
    moderation.ban(account_of(ann))
    post.collect()
    moderation.lift_bans(Account.objects.all())
    (told,) = post.collect()
    assert (told["To"], headline(told)) == (ann.email, "Your account is open again")
    assert headline(post.ask(told, "help")) == "How to play"
