from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, IdempotencyRecord
from games.services.gameplay import lobby
from tests.games.api.table import operations, send, table
from tests.games.api.world import latest_code, undone
from tests.support.clients import Client
from tests.support.staging import at_once, red_to_act

KEY = {"Idempotency-Key": "one"}
NEW_GAME = {"map": "alpha-sector"}
# These store nothing, or end the sign-in that a repeat would need, or answer with a cookie.
UNKEYED = {
    *("previewOrders", "previewMap", "analyzeOrders", "tryOrders", "describePosition", "drawPosition"),
    *("readWords", "planTurn", "attemptLesson", "deleteMe", "openSession"),
}


def test_every_post_that_makes_something_gives_its_first_answer_again_and_makes_nothing_more(world):
    posts = {name: row for name, row in table(world).items() if operations()[name].method == "POST"}
    assert {name for name in posts if not operations()[name].idempotency_key} == UNKEYED
    for name in posts.keys() - UNKEYED:
        client = getattr(world, posts[name].able)
        with undone():
            first = send(client, name, posts[name], KEY)
            with CaptureQueriesContext(connection) as queries:
                again = send(client, name, posts[name], KEY)
        assert first.is_success, name
        assert (again.status_code, again.content) == (first.status_code, first.content), name
        assert again.headers["Idempotent-Replayed"] == "true"
        assert not [query for query in queries if query["sql"].startswith(("INSERT", "UPDATE", "DELETE"))], name


def test_every_delete_gives_its_first_answer_again(world):
    for name, row in table(world).items():
        if operations()[name].method == "DELETE":
            with undone():
                first, again = (send(getattr(world, row.able), name, row, KEY) for _ in range(2))
            assert first.is_success, name
            assert (again.status_code, again.content) == (first.status_code, first.content), name
            assert again.headers["Idempotent-Replayed"] == "true"


def test_a_delete_may_carry_the_key_of_the_post_that_it_undoes(ann, bob):
    path = f"/games/{red_to_act(ann, bob)}/abandonment"
    for method, wanted in (("POST", True), ("DELETE", False)):
        assert ann.ok(method, path, headers=KEY)["seats"][0]["wants_abandon"] == wanted


def test_twins_in_flight_together_have_one_effect(ann, bob):
    game_id = red_to_act(ann, bob)
    orders = {"version": ann.game(game_id)["version"], "orders": "research"}
    for path, body in (("/games", NEW_GAME), (f"/games/{game_id}/submissions", orders)):
        answers = at_once(*[lambda p=path, b=body: ann.post(p, json=b, headers={"Idempotency-Key": p})] * 6)
        assert {(answer.status_code, answer.content) for answer in answers} == {(201, answers[0].content)}
        assert sum("Idempotent-Replayed" in answer.headers for answer in answers) == 5
    assert (Game.objects.count(), ann.game(game_id)["version"]) == (2, orders["version"] + 1)


def test_the_same_json_written_another_way_is_the_same_request(ann):
    bodies = [
        '{"map": "alpha-sector", "clock": {"start": 600, "increment": 60}}',
        '\ufeff{"clock":{"increment":60,"start":600},\n"map":"\\u0061lpha-sector"}',
    ]
    first, again = (ann.post("/games", content=body, headers=KEY) for body in bodies)
    assert (again.status_code, again.content, Game.objects.count()) == (201, first.content, 1)


def test_a_revoked_token_or_replay_link_is_not_handed_out_again(anyone, ann, bob):
    anyone.ok("POST", "/sign-ins", {"email": ann.email})
    proof = {"email": ann.email, "code": latest_code(ann.email)}
    ann.ok("DELETE", f"/me/tokens/{anyone.ok('POST', '/tokens', proof, headers=KEY)['id']}")
    assert anyone.refused("POST", "/tokens", proof, headers=KEY) == (422, "idempotency_key_reused")
    link = f"/games/{red_to_act(ann, bob)}/replay-link"
    ann.ok("POST", link, headers=KEY)
    bob.ok("DELETE", link)
    assert ann.refused("POST", link, headers=KEY) == (422, "idempotency_key_reused")


def test_a_key_is_one_accounts_and_one_requests(ann, bob):
    assert (
        ann.ok("POST", "/games", NEW_GAME, headers=KEY)["id"] != bob.ok("POST", "/games", NEW_GAME, headers=KEY)["id"]
    )
    assert ann.refused("POST", "/games", {"map": "random"}, headers=KEY) == (422, "idempotency_key_reused")
    assert ann.refused("POST", "/games", NEW_GAME, headers={"Idempotency-Key": "k" * 256}) == (422, "invalid_request")


def test_a_refusal_or_a_failure_leaves_the_key_free(ann, monkeypatch):
    def make_and_fail(make=lobby.create_game, **arguments):
        make(**arguments)
        raise OperationalError

    assert ann.refused("POST", "/games", {"map": "nowhere"}, headers=KEY) == (422, "unknown_map")
    with monkeypatch.context() as patch:
        patch.setattr(lobby, "create_game", make_and_fail)
        assert ann.refused("POST", "/games", NEW_GAME, headers=KEY) == (503, "unavailable")
    ann.ok("POST", "/games", NEW_GAME, headers=KEY)
    assert Game.objects.count() == 1


def test_a_key_neither_hides_wrong_guesses_nor_stores_a_token_in_the_clear(anyone, ann):
    anyone.ok("POST", "/sign-ins", {"email": ann.email})
    for code in ["wrong"] * 5 + [latest_code(ann.email)]:
        assert anyone.refused("POST", "/tokens", {"email": ann.email, "code": code}, headers=KEY) == (422, "wrong_code")
    token = ann.ok("POST", "/me/tokens", {"label": "", "scopes": ["read"]}, headers=KEY)["token"]
    assert token not in IdempotencyRecord.objects.get().sealed_answer


def test_a_key_gives_a_narrow_token_no_wider_one(ann):
    narrow = Client(token=ann.ok("POST", "/me/tokens", {"label": "", "scopes": ["account"]})["token"])
    wide = {"label": "", "scopes": ["play"]}
    ann.ok("POST", "/me/tokens", wide, headers=KEY)
    assert narrow.refused("POST", "/me/tokens", wide, headers=KEY) == (422, "idempotency_key_reused")


def test_what_has_been_deleted_is_neither_reported_as_made_nor_made_again(world):
    for name in ("createToken", "createWebhook", "addAddress", "blockPlayer"):
        row, key = table(world)[name], {"Idempotency-Key": name}
        made = send(world.owner, name, row, key).json()
        world.owner.ok("DELETE", f"/{operations()[name].path}/{made.get('id') or made['name']}")
        assert send(world.owner, name, row, key).json()["code"] == "idempotency_key_reused"
