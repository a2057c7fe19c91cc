from functools import partial

import pytest

from games.models import Game, Submission
from tests.support.clients import Client
from tests.support.games import start_game
from tests.support.staging import at_once, mail_kinds, red_to_act

DUEL = {"red": {"ships": "A3@c4"}, "blue": {"ships": "A3@d4"}}
WIN, LOSS = [1, 6], [6, 1]


def ships(game, seat=0):
    return [ship["at"] for ship in game["position"]["players"][seat]["ships"]]


def test_text_and_typed_orders_play_alike(ann, bob):
    by_text, typed = (red_to_act(ann, bob, **DUEL) for _ in range(2))
    actions = [{"type": "move", "ship": "c4", "to": "c3"}, {"type": "end"}]
    first = ann.play(by_text, "1. Move c4 to C3\n2. Done.")
    second = ann.ok("POST", f"/games/{typed}/submissions", {"version": 1, "actions": actions})
    assert first["played"] == second["played"] == ["move A c3", "end"]
    assert first["game"]["position"] == second["game"]["position"]
    assert (first["game"]["version"], first["game"]["waiting"]["player"]) == (2, "blue")


def test_legal_lists_text_typed_orders_and_odds(ann, bob):
    legal = ann.ok("GET", f"/games/{red_to_act(ann, bob, **DUEL)}/legal")
    index = legal["orders"].index("attack A d4 from c4")
    assert legal["actions"][index] == {"type": "attack", "ship": "A", "target": "d4", "approach": "c4", "using": None}
    assert {attack["odds"]["exact"] for attack in legal["attacks"]} == {"7/12"}


def test_a_stale_version_plays_nothing(ann, bob):
    game_id = red_to_act(ann, bob, **DUEL)
    ann.play(game_id, "research")
    response = ann.post(f"/games/{game_id}/submissions", json={"version": 1, "orders": "research"})
    assert (response.status_code, response.json()["code"], response.json()["version"]) == (409, "stale_version", 2)


def test_nobody_plays_another_seat(ann, bob, cat, anyone):
    private, public = start_game(ann, bob), start_game(ann, bob, public=True)
    keep = {"version": 1, "orders": "keep"}
    assert bob.refused("POST", f"/games/{private}/submissions", keep) == (409, "not_your_turn")
    assert cat.refused("POST", f"/games/{private}/submissions", keep) == (404, "not_found")
    assert cat.refused("POST", f"/games/{public}/submissions", keep) == (403, "not_a_player")
    assert anyone.refused("POST", f"/games/{public}/submissions", keep) == (401, "not_authenticated")
    result = ann.play(private, "keep; keep")
    assert (result["played"], result["not_played"], result["error"]) == (["keep"], ["keep"], None)
    assert result["stopped"] == "play_passed"


@pytest.mark.parametrize(
    ("orders", "code"),
    [("research; mvoe A c3", "unknown_word"), ("research; move A i9", "out_of_range"), (" \n", "no_orders")],
)
def test_a_refusal_with_no_roll_before_it_plays_nothing(ann, bob, orders, code):
    game_id = red_to_act(ann, bob, **DUEL)
    before = ann.game(game_id)
    response = ann.submit(game_id, orders)
    assert (response.status_code, response.json()["code"], response.json()["error"]["code"]) == (422, code, code)
    assert ann.game(game_id) == before


def test_an_illegal_order_never_takes_a_roll_back(ann, bob):
    game_id = red_to_act(ann, bob, dice=LOSS, **DUEL)
    result = ann.play(game_id, "attack A d4; research; advance")
    assert (result["played"], result["not_played"]) == (["attack A d4 from c4"], ["research", "advance"])
    assert result["error"]["order"] == "advance"
    assert ann.ok("GET", f"/games/{game_id}/record")["dice"][-2:] == LOSS
    assert ann.submit(game_id, "attack A d4").json()["code"] == "already_moved"


def test_the_last_cube_wins_with_end_after_it(ann, bob):
    game_id = red_to_act(ann, bob, red={"ships": "A5@e4 B3@d5", "cubes_left": 1})
    result = ann.play(game_id, "construct e5; end")
    assert (result["played"], result["not_played"], result["error"]) == (["construct e5"], ["end"], None)
    game = result["game"]
    assert (game["status"], game["winner"], game["waiting"]) == ("finished", "red", None)
    assert game["seed"] == Game.objects.get().seed
    assert mail_kinds(ann)[-1] == mail_kinds(bob)[-1] == "game_finished"
    assert ann.submit(game_id, "end").json()["code"] == "game_not_playing"


def test_twenty_simultaneous_submissions_play_one(ann, bob):
    game_id = red_to_act(ann, bob, **DUEL)
    body = {"version": 1, "orders": "research"}
    answers = at_once(*(partial(Client(token=ann.token).post, f"/games/{game_id}/submissions", json=body),) * 20)
    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 19
    assert ann.game(game_id)["position"]["players"][0]["research"] == 2
    assert Submission.objects.filter(source="api").count() == 1


def test_a_repeated_key_gets_the_first_answer(ann, bob):
    game_id = red_to_act(ann, bob, **DUEL)
    body, headers = {"version": 1, "orders": "reconfigure A"}, {"Idempotency-Key": "one"}
    send = partial(ann.post, f"/games/{game_id}/submissions", json=body, headers=headers)
    answers = at_once(*[send] * 5)
    ann.play(game_id, "end")
    assert {(answer.status_code, answer.content) for answer in [*answers, send()]} == {(201, answers[0].content)}


def test_one_turn_mail_for_each_wait(ann, bob):
    game_id = red_to_act(ann, bob, **DUEL)
    for order in ("research", "research", "end"):
        ann.play(game_id, order)
    assert (mail_kinds(ann), mail_kinds(bob)) == (["your_turn"], ["invited", "game_started", "your_turn"])


@pytest.mark.parametrize(("dice", "played", "at"), [(WIN, "advance", "d4"), (LOSS, "research", "c4")])
def test_a_whole_turn_fits_in_one_message(ann, bob, dice, played, at):
    result = ann.play(red_to_act(ann, bob, dice=dice, **DUEL), "attack A d4\nif won: advance\nif lost: research\nend")
    assert (result["played"], ships(result["game"])) == (["attack A d4 from c4", played, "end"], [at])


def test_an_unplanned_outcome_stops_and_asks(ann, bob):
    won = {"type": "if", "condition": {"type": "won"}, "then": [{"type": "advance"}]}
    body = {"version": 1, "actions": [{"type": "attack", "ship": "A", "target": "d4"}, won, {"type": "end"}]}
    result = ann.ok("POST", f"/games/{red_to_act(ann, bob, dice=LOSS, **DUEL)}/submissions", body)
    assert (result["stopped"], result["skipped"], result["not_played"]) == ("unplanned", ["if won: advance"], ["end"])
    assert result["game"]["waiting"]["player"] == "red"


def test_undo_goes_back_to_the_last_roll_and_leaves_the_record(ann, bob):
    game_id = red_to_act(ann, bob, dice=LOSS, **DUEL)
    after_roll = ann.play(game_id, "attack A d4")["game"]
    ann.play(game_id, "research")
    assert ann.play(game_id, "research")["game"]["can_undo"]
    undone = ann.play(game_id, "undo")["game"]
    assert (undone["position"], undone["version"], undone["can_undo"]) == (after_roll["position"], 5, False)
    assert ann.submit(game_id, "undo").json()["code"] == "nothing_to_undo"
    assert ann.ok("GET", f"/games/{game_id}/record")["orders"] == "attack A d4 from c4"
    assert len(ann.ok("GET", f"/games/{game_id}/submissions")["results"]) == 5


def test_undo_is_over_once_play_has_passed(ann, bob):
    game_id = red_to_act(ann, bob, **DUEL)
    ann.play(game_id, "research; end")
    assert ann.submit(game_id, "undo").json()["code"] == "not_your_turn"
    assert bob.submit(game_id, "undo").json()["code"] == "nothing_to_undo"
