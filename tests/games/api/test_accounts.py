import re
from datetime import timedelta

from django.apps import apps

from games.models import Game, InboundMail, Token, Webhook
from games.services.upkeep import account_deletion
from tests.games.api.world import latest_code
from tests.support.clients import Client
from tests.support.games import start_game
from tests.support.staging import account_of


def test_a_token_is_listed_with_its_last_use_and_can_be_revoked(clock, ann):
    made = ann.ok("POST", "/me/tokens", {"label": "viewer", "scopes": ["read"]})
    viewer = Client(token=made["token"])
    assert ann.ok("GET", "/me/tokens")["results"][0]["last_used_at"] is None
    clock.shift(timedelta(hours=1))
    assert viewer.ok("GET", "/me")["email"] is None
    listed = ann.ok("GET", "/me/tokens")["results"][0]
    assert (listed["label"], listed["scopes"], listed["last_used_at"]) == ("viewer", ["read"], "2027-02-01T13:00:00Z")
    assert made["token"] not in str(list(Token.objects.values()))
    ann.ok("DELETE", f"/me/tokens/{made['id']}")
    assert viewer.refused("GET", "/me") == (401, "not_authenticated")


def test_a_token_cannot_grant_a_scope_that_it_lacks(add_player):
    keeper = add_player("ann", scopes=["account"])
    assert keeper.refused("POST", "/me/tokens", {"label": "", "scopes": ["play"]}) == (403, "missing_scope")


def test_opponents_see_that_an_account_is_a_bot(ann, bob):
    bob.ok("PATCH", "/me", {"is_bot": True})
    assert [seat["is_bot"] for seat in ann.game(start_game(ann, bob))["seats"]] == [False, True]
    assert ann.ok("GET", "/players/BOB")["is_bot"]


def test_an_address_changes_only_with_the_code_that_was_mailed_to_it(anyone, ann, bob):
    ann.ok("POST", "/me/address-codes", {"email": "Ann <New@Example.org>"})
    proof = {"email": "new@example.org", "code": latest_code("new@example.org"), "main": True}
    assert ann.refused("POST", "/me/addresses", proof | {"code": "0"}) == (422, "wrong_code")
    assert bob.refused("POST", "/me/addresses", proof) == (422, "wrong_code")
    assert anyone.refused("POST", "/tokens", {"email": proof["email"], "code": proof["code"]}) == (422, "wrong_code")
    assert ann.ok("GET", "/me")["email"] == ann.email
    new = ann.ok("POST", "/me/addresses", proof)
    assert ann.ok("GET", "/me")["email"] == "new@example.org"
    assert ann.refused("DELETE", f"/me/addresses/{new['id']}") == (409, "last_address")
    ann.ok("DELETE", f"/me/addresses/{ann.ok('GET', '/me/addresses')['results'][0]['id']}")
    anyone.ok("POST", "/sign-ins", {"email": ann.email})
    old = {"email": ann.email, "code": latest_code(ann.email)}
    assert anyone.refused("POST", "/tokens", old) == (422, "name_required")


def test_a_block_stops_invitations_until_it_is_lifted(ann, add_player):
    other, invitation = add_player("a/b c", "other@example.org"), {"map": "alpha-sector", "invite": ["ann"]}
    ann.ok("POST", "/me/blocks", {"name": "A/B C"})
    assert [each["name"] for each in ann.ok("GET", "/me/blocks")["results"]] == ["a/b c"]
    assert other.refused("POST", "/games", invitation) == (403, "blocked")
    ann.ok("DELETE", "/me/blocks/a%2Fb%20c")
    other.ok("POST", "/games", invitation)


def test_the_export_has_everything_and_no_secret(world):
    ann = world.owner
    ann.ok("POST", f"/games/{world.playing}/messages", {"text": "mine"})
    ann.ok("POST", "/me/vacation", {"seconds": 60})
    ann.ok("POST", f"/games/{world.open}/invitations", {"player": "friend@example.org"})
    InboundMail.objects.create(raw=b"", account=account_of(ann), sender="friend@example.org")
    response = ann.get("/me/export")
    export, games = response.json(), {each["game"]["id"]: each for each in response.json()["games"]}
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert [name for name, part in export.items() if part == []] == []
    assert games.keys() == {world.playing, world.open, world.finished, world.overdue}
    assert games[world.finished]["record"] == ann.ok("GET", f"/games/{world.finished}/record")
    assert [message["text"] for message in games[world.playing]["messages"]] == ["mine"]
    assert [mail["sender"] for mail in export["mail_received"]] == [ann.email, ""]
    secrets = [ann.token, Webhook.objects.get().secret, Game.objects.get(pk=world.playing).seed, "friend@", "bob@"]
    assert [secret for secret in secrets if secret in response.text] == []


def test_deletion_leaves_opponents_their_games_and_nothing_that_names_the_player(world):
    ann, bob = world.owner, world.opponent
    paths = [f"/games/{world.finished}/{part}" for part in ("record", "turns")]
    before = [bob.get(path).text for path in paths]
    ann.ok("POST", "/me/addresses", {"email": "ann@new.example", "code": world.address_code})
    assert ann.refused("POST", "/me/deletion", {"name": "bob"}) == (422, "invalid_request")
    ann.ok("POST", "/me/deletion", {"name": "Ann"})
    assert ann.refused("GET", "/me") == (401, "not_authenticated")
    account_deletion.finish_deletions()
    assert [bob.get(path).text for path in paths] == [re.sub(r"\bann\b", "deleted player", text) for text in before]
    assert [bob.game(each)["status"] for each in (world.playing, world.open)] == ["finished", "cancelled"]
    for model in apps.get_app_config("games").get_models():
        assert "ann@" not in str(list(model.objects.values())), model
