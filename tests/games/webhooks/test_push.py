from datetime import timedelta

import pytest

from games.mail.sending.delivery import send_mail
from games.models import Game, Mail, Webhook
from games.services.accounts import tokens
from tests.games.webhooks.receivers import deliver
from tests.support.clients import Client
from tests.support.games import start_game
from tests.support.staging import account_of, mail_kinds, red_to_act


def test_a_turn_is_pushed_signed_and_encrypted_with_the_count_of_waiting_games(clock, ann, bob, push):
    game_id = red_to_act(ann, bob)
    red_to_act(bob, ann)
    assert bob.ok("POST", "/me/webhooks", push.subscription)["format"] == "webpush"
    ann.play(game_id, "end")
    deliver()
    (message,) = push.taken
    assert message.pop("body").startswith("Your turn, bob, on Alpha Sector against ann. You have ")
    assert message == {
        "type": "your_turn",
        "title": "Alpha Sector",
        "url": Game.objects.get(pk=game_id).url,
        "game": game_id,
        "waiting": 2,
        "recipient": {"id": bob.ok("GET", "/me")["id"], "name": "bob"},
    }
    assert push.received[0].headers["Urgency"] == "high"


def test_a_ping_and_the_longest_talk_fit(ann, bob, push):
    game_id = start_game(ann, bob)
    ann.ok("POST", f"/me/webhooks/{ann.ok('POST', '/me/webhooks', push.subscription)['id']}/pings")
    for text in ("🚀" * 2000, "a\x01" * 1000):
        bob.ok("POST", f"/games/{game_id}/messages", {"text": text})
    deliver()
    assert [each["type"] for each in push.taken] == ["ping", "said", "said"]


def test_a_subscription_that_is_handed_in_again_replaces_itself(ann, push):
    for _ in range(2):
        latest = ann.ok("POST", "/me/webhooks", push.subscription)
    assert Webhook.objects.get().pk == latest["id"]


@pytest.mark.parametrize(
    "keys", [{"auth": "c2hvcnQ"}, {"p256dh": "B" + "A" * 86}, {"p256dh": "é"}, {"p256dh": ""}, None]
)
def test_keys_that_could_never_work_are_refused(ann, push, keys):
    body = {"url": push.url, "format": "webpush", "keys": keys and push.subscription["keys"] | keys}
    answer = ann.post("/me/webhooks", json=body)
    assert (answer.status_code, answer.json()["field"]) == (422, "keys")


@pytest.fixture
def turn_for_bob(clock, ann, bob, push):
    """Bob's app has only the `notify` scope, and quiets his mail. This passes the turn to him."""
    game_id = red_to_act(ann, bob)
    Mail.objects.all().delete()
    expiry = account_of(bob).created_at + timedelta(days=1)
    app = Client(token=tokens.issue(account=account_of(bob), label="app", scopes=["notify"], expires_at=expiry)[1])
    app.ok("POST", "/me/webhooks", push.subscription | {"quiets_mail": True})

    def fates():
        """What has become of his turn mail at once, and then half a minute later."""
        ann.play(game_id, "end")
        seen = []
        for _ in range(2):
            send_mail()
            seen.append(Mail.objects.get(account=account_of(bob), kind="your_turn").fate)
            deliver()
            clock.shift(30)
        return seen

    return fates


def test_a_turn_that_was_pushed_is_not_mailed(turn_for_bob):
    assert turn_for_bob() == ["waits_for_push", "pushed"]


@pytest.mark.parametrize("status", [400, 410, 503])
def test_a_turn_whose_push_fails_is_mailed(turn_for_bob, push, status):
    push.failure = status
    assert turn_for_bob() == ["waits_for_push", "accepted"]


def test_an_expired_token_is_told_nothing_and_quiets_nothing(turn_for_bob, clock, push):
    clock.shift(timedelta(days=1))
    assert (turn_for_bob()[-1], push.received) == ("accepted", [])


def test_a_subscription_that_has_ended_is_forgotten_without_a_mail(turn_for_bob, bob, push):
    push.failure = 410
    turn_for_bob()
    assert (Webhook.objects.count(), mail_kinds(bob)) == (0, ["your_turn"])
