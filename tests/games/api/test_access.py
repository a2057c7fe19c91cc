from msgspec.structs import replace

from games.models import Account, Game, Webhook
from games.models.credentials import SCOPES
from games.services.accounts import tokens
from tests.games.api.table import CALLERS, OK, ONLOOKERS, operations, send, table
from tests.games.api.world import latest_code, undone
from tests.support.clients import Client
from tests.support.staging import account_of


def outcome(client, name, row):
    with undone():
        response = send(client, name, row)
    return OK if response.is_success else response.status_code


def test_every_operation_is_in_the_table_and_answers_each_caller_as_it_says(world):
    rows = table(world)
    assert rows.keys() == operations().keys()
    seen = {name: tuple(outcome(getattr(world, who), name, row) for who in CALLERS) for name, row in rows.items()}
    assert seen == {name: row.answers for name, row in rows.items()}


def test_a_token_can_do_only_what_its_one_scope_allows(world):
    for scope in SCOPES:
        narrow = {
            who: Client(token=tokens.issue(account=account_of(getattr(world, who)), label="", scopes=[scope])[1])
            for who in CALLERS[1:]
        }
        # With `notify` alone, a token has only the webhooks that it made.
        Webhook.objects.update(made_by=tokens.authenticate(narrow["owner"].token))
        rows = table(world)
        seen = {name: outcome(narrow[row.able], name, row) for name, row in rows.items()}
        allowed = {None, scope, *(("notify", "organise") if scope == "account" else ())}
        assert seen == {name: OK if row.scope in allowed else 403 for name, row in rows.items()}, scope


def test_the_token_that_signing_up_gives_has_the_released_scopes_and_can_organise(anyone):
    anyone.ok("POST", "/sign-ins", {"email": "new@example.org"})
    made = anyone.ok(
        "POST", "/tokens", {"email": "new@example.org", "code": latest_code("new@example.org"), "name": "new"}
    )
    assert made["scopes"] == ["read", "play", "account"]
    Client(token=made["token"]).ok("POST", "/competitions", {"name": "Cup", "format": "league", "map": "alpha-sector"})


def test_a_public_game_can_be_watched_and_joined_by_a_stranger_and_nothing_more(world):
    for game in Game.objects.all():
        Game.objects.filter(pk=game.pk).update(options=replace(game.options, public=True))
    rows = {name: row for name, row in table(world).items() if operations()[name].path.startswith("games/")}
    watching = {name for name, row in rows.items() if row.answers == ONLOOKERS} | {"listIncidents", "getReview"}
    allowed = {"anonymous": watching, "stranger": watching | {"takeSeat", "revokeGameReplyAddresses"}}
    for who, refusal in (("anonymous", 401), ("stranger", 403)):
        seen = {name: outcome(getattr(world, who), name, row) for name, row in rows.items()}
        assert seen == {name: OK if name in allowed[who] else refusal for name in rows}


def test_a_banned_account_and_a_wrong_token_can_do_nothing(world):
    rows = table(world)
    Account.objects.filter(name="ann").update(is_active=False)
    for client, status in ((world.owner, 403), (Client(token="qbm_wrong"), 401)):
        answers = {name: outcome(client, name, row) for name, row in rows.items()}
        # Signing in looks at no token, so that a revoked one does not stand in its way.
        signing_in = {"requestSignIn", "exchangeCode", "openSession"}
        assert {name for name, answer in answers.items() if answer != status} == signing_in


def test_no_answer_shows_a_live_seed_or_anothers_address(world):
    for who in ("opponent", "owner"):
        client = getattr(world, who)
        others = [f"{name}@" for name in ("ann", "bob", "cat", "dan", "eve") if name != client.name]
        for name, row in table(world).items():
            with undone():
                response = send(client, name, row)
                seeds = list(Game.objects.exclude(status="finished").values_list("seed", flat=True))
            secrets = seeds + (others if "email" not in (row.body or {}) else [])
            assert [secret for secret in secrets if secret.encode() in response.content] == [], name


def test_only_the_account_scope_shows_ones_own_address(world):
    """The consent page promises it."""
    scopes = [scope for scope in SCOPES if scope != "account"]
    app = Client(token=tokens.issue(account=account_of(world.owner), label="", scopes=scopes)[1])
    for name, row in table(world).items():
        with undone():
            assert b"ann@" not in send(app, name, row).content, name


def test_a_token_that_only_reads_gets_no_code_that_lets_others_in_and_no_friends_address(world):
    ann = world.owner
    ann.ok("POST", f"/games/{world.open}/invitations", {"player": "friend@example.org"})
    ann.ok("POST", f"/games/{world.playing}/replay-link")
    ann.ok("POST", f"/competitions/{world.entries}/invitations", {"players": ["friend@example.org"]})
    game = ann.game(world.open)
    secrets = [game["join_code"], ann.game(world.playing)["replay_link"], world.join_code, "friend@"]
    assert "friend@example.org" in [seat.get("invitation", {}).get("email") for seat in game["seats"]]
    reader = Client(token=tokens.issue(account=account_of(ann), label="", scopes=["read"])[1])
    for name, row in table(world).items():
        is_of_a_game = operations()[name].path.startswith("games/")
        for each in (row.path.get("id"), world.open if is_of_a_game else world.entries):
            with undone():
                answer = send(reader, name, row._replace(path=row.path | {"id": each})).text
            assert [secret for secret in secrets if secret in answer] == [], name
