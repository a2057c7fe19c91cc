"""A sign-in's life after consent."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from games.models import Account, Authorization, Connection, Mail, Token, Webhook
from games.news import Said
from games.services.upkeep import moderation
from games.services.upkeep.backups.writing import write_backup
from games.services.upkeep.purge import purge
from tests.games.api.live import serving, streaming
from tests.games.api.oauth.flows import App, client_of, error_of, post, works
from tests.support.clients import Client
from tests.support.restores import go_back_to
from tests.support.staging import account_of, at_once, mail_kinds, pass_time, publish

HOOK = {"url": "https://app.example/push"}


def test_a_token_expires_and_a_refresh_replaces_both_secrets_and_keeps_its_webhooks(clock, app, ann):
    first = app.sign_in(ann, scope="read notify")
    hook = client_of(first).ok("POST", "/me/webhooks", HOOK)
    clock.shift(timedelta(hours=1))
    assert "expired" in client_of(first).get("/me").json()["detail"]
    second = app.refresh(first).json()
    third = app.refresh(second).json()
    assert [works(each) for each in (first, second, third)] == [False, False, True]
    assert [each["id"] for each in client_of(third).ok("GET", "/me/webhooks")["results"]] == [hook["id"]]
    assert ann.ok("GET", "/me")


def test_a_reused_refresh_token_ends_that_sign_in_and_no_other(app, ann):
    first, other_device = app.sign_in(ann, scope="read notify"), app.sign_in(ann)
    latest = app.refresh(app.refresh(first).json()).json()
    client_of(latest).ok("POST", "/me/webhooks", HOOK)
    assert error_of(app.refresh(first)) == "invalid_grant"
    assert (works(latest), error_of(app.refresh(latest)), Webhook.objects.count()) == (False, "invalid_grant", 0)
    assert works(other_device)


def test_one_refresh_token_used_by_many_at_once_gives_each_the_same_secrets(app, ann):
    granted = app.sign_in(ann)
    answers = [answer.json() for answer in at_once(*[lambda: app.refresh(granted)] * 4)]
    assert len({(each["access_token"], each["refresh_token"]) for each in answers}) == 1
    assert works(answers[0])


def test_a_refresh_whose_answer_was_lost_can_be_repeated_for_a_moment(clock, app, ann):
    granted = app.sign_in(ann)
    lost = app.refresh(granted).json()
    clock.shift(timedelta(seconds=100))
    again = app.refresh(granted).json()
    assert again == lost | {"expires_in": 3500}
    assert (works(again), mail_kinds(ann)) == (True, [])
    # The repeat has not made the moment longer.
    clock.shift(timedelta(seconds=20))
    assert error_of(app.refresh(granted)) == "invalid_grant"
    assert not works(again)
    assert error_of(app.refresh(granted)) == "invalid_grant"
    assert [(mail.kind, mail.data) for mail in Mail.objects.all()] == [("sign_in_revoked", {"app": "Star Chart"})]


def test_the_start_of_a_refresh_token_does_not_pass_for_the_one_before_it(app, ann):
    granted = app.sign_in(ann)
    assert error_of(app.refresh({"refresh_token": granted["refresh_token"].partition(".")[0]})) == "invalid_grant"


@pytest.mark.parametrize("asked", ["read offline_access", "offline_access"])
def test_offline_access_is_granted_and_allows_nothing_more(app, ann, asked):
    granted = app.sign_in(ann, scope=asked)
    refreshed = app.refresh(granted, scope="read offline_access").json()
    assert granted["scope"] == refreshed["scope"] == "read offline_access"
    assert ann.ok("GET", "/me/tokens")["results"][0]["scopes"] == ["read"]


def test_a_refresh_is_for_its_own_app_and_never_widens_what_was_allowed(app, ann):
    granted = app.sign_in(ann)
    assert error_of(App(client_name="Another").refresh(granted)) == "invalid_grant"
    assert error_of(app.refresh(granted, scope="read account")) == "invalid_scope"
    assert error_of(app.refresh({"refresh_token": granted["access_token"]})) == "invalid_grant"
    assert not works({"access_token": granted["refresh_token"]})
    narrow = app.refresh(granted, scope="read").json()
    assert client_of(narrow).refused("POST", "/games", {"map": "alpha-sector"}) == (403, "missing_scope")
    assert app.refresh(narrow).json()["scope"] == "read play"


def test_either_secret_signs_out_and_so_does_a_plain_token(app, ann):
    for kind in ("access_token", "refresh_token"):
        granted = app.sign_in(ann)
        assert [post("revoke", token=granted[kind]).status_code for _ in range(2)] == [200, 200]
        assert (works(granted), error_of(app.refresh(granted))) == (False, "invalid_grant")
    assert Token.objects.count() == 1
    post("revoke", token=ann.token)
    assert ann.refused("GET", "/me") == (401, "not_authenticated")


def test_the_player_disconnects_an_app(app, ann):
    granted = app.sign_in(ann)
    ann.ok("DELETE", f"/me/tokens/{ann.ok('GET', '/me/tokens')['results'][0]['id']}")
    assert (works(granted), error_of(app.refresh(granted))) == (False, "invalid_grant")


def test_a_stream_outlasts_a_refresh_but_not_its_tokens_expiry(app, ann):
    granted, news = app.sign_in(ann), [(account_of(ann).pk, Said(game="g", player="red", text="hello"))]
    with serving() as url, streaming(Client(url, granted["access_token"])) as stream:
        app.refresh(granted)
        publish(news)
        stream.until_said("hello")
        Token.objects.update(expires_at=timezone.now())
        publish(news)
        assert stream.message() is None


def test_each_sign_in_has_idempotency_keys_of_its_own_across_refreshes(app, ann):
    def new_game(granted):
        return client_of(granted).ok("POST", "/games", {"map": "alpha-sector"}, headers={"Idempotency-Key": "1"})["id"]

    one, other = app.sign_in(ann), App(client_name="Another").sign_in(ann)
    assert new_game(one) == new_game(app.refresh(one).json()) != new_game(other)


def test_a_sign_in_that_is_not_refreshed_for_90_days_ends(clock, app, ann):
    idle, busy = app.sign_in(ann, scope="notify"), app.sign_in(ann)
    client_of(idle).ok("POST", "/me/webhooks", HOOK)
    pass_time(clock, days=89)
    busy = app.refresh(busy).json()
    pass_time(clock, days=2)
    assert error_of(app.refresh(idle)) == "invalid_grant"
    purge()
    assert (Connection.objects.count(), Webhook.objects.count()) == (1, 0)
    assert works(app.refresh(busy).json())


def test_a_ban_stops_codes_and_refreshes_even_once_it_is_lifted(app, ann):
    granted, code = app.sign_in(ann), app.code(ann)
    for step in (lambda: moderation.ban(account_of(ann)), lambda: moderation.lift_bans(Account.objects.all())):
        step()
        assert error_of(app.refresh(granted)) == error_of(app.trade(code)) == "invalid_grant"


def test_no_secret_is_stored_or_exported_and_deletion_leaves_nothing(app, ann):
    code, granted, asked = app.code(ann), app.sign_in(ann), app.ask_as_device()
    export = ann.get("/me/export").text
    kept = export + str([list(model.objects.values()) for model in apps.get_app_config("games").get_models()])
    secrets = [code, asked["device_code"], granted["access_token"], *granted["refresh_token"].split(".")]
    assert app.id in export
    assert [secret for secret in secrets if secret in kept] == []
    ann.ok("POST", "/me/deletion", {"name": "ann"})
    assert (Connection.objects.count(), Authorization.objects.exclude(account=None).count()) == (0, 0)


def test_a_restore_brings_no_used_code_or_refresh_token_back(app, ann, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    granted, code = app.sign_in(ann), app.code(ann)
    write_backup(tmp_path / "backup.zip")
    assert app.refresh(granted).status_code == app.trade(code).status_code == 200
    go_back_to(tmp_path / "backup.zip")
    assert error_of(app.refresh(granted)) == error_of(app.trade(code)) == "invalid_grant"
    assert ann.ok("GET", "/me")
    assert works(app.sign_in(ann))
