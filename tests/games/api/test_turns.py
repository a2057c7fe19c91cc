from datetime import timedelta

import pytest

from games.services.accounts import tokens
from tests.games.api.oauth.flows import App, client_of
from tests.support.clients import Client
from tests.support.games import play_on, start_game
from tests.support.staging import account_of, red_to_act


@pytest.fixture
def game(clock, ann, bob):
    """The path of a game in which ann has played turn 1 in three submissions, an hour apart, and bob is on move."""
    game_id = start_game(ann, bob)
    first = play_on(game_id, ann, bob, until=lambda game: game["turn"] == 1)["waiting"]["player"]
    if first == "blue":
        ann.headers["Authorization"], bob.headers["Authorization"] = (f"Bearer {each.token}" for each in (bob, ann))
        ann.name, bob.name = bob.name, ann.name
    for orders in ("research", "undo", "end"):
        clock.shift(timedelta(hours=1))
        ann.play(game_id, orders)
    return f"/games/{game_id}"


def listed(client, path, field):
    return [each[field] for each in client.ok("GET", path)["results"]]


def test_a_turn_has_its_times_versions_and_a_story_of_what_stood(game, ann, bob):
    bob.ok("POST", f"{game}/time-gifts", {"seconds": 3600})
    set_up, played, current = ann.ok("GET", f"{game}/turns")["results"]
    assert current == ann.ok("GET", f"{game}/turns/current") == ann.ok("GET", f"{game}/turns/2")
    assert [(each["began_at"][11:16], each["ended_at"]) for each in (played, current)] == [
        ("12:00", "2027-02-01T15:00:00Z"),
        ("15:00", None),
    ]
    assert set_up["last_version"] == played["first_version"] == played["last_version"] - 3
    assert played["orders"] == ["research", "undo", "end"]
    assert [line.partition(") ")[2] for line in played["story"]] == [
        "began a turn.",
        "ended the turn with 3 actions unused.",
    ]
    assert [line.split()[0] for line in current["story"]] == [bob.name, bob.name]
    assert current["story"][1].endswith("1 hour more.")


def test_the_last_turn_ends_with_the_game_and_tells_the_result(game, ann, bob):
    ended = bob.ok("POST", f"{game}/resignation")
    last = ann.ok("GET", f"{game}/turns/current")
    assert (last["finished"], last["ended_at"], last["last_version"]) == (True, ended["finished_at"], ended["version"])
    assert last["story"][-1].endswith("won.")


def test_a_game_that_has_not_started_has_no_current_turn(ann):
    game_id = ann.ok("POST", "/games", {"map": "alpha-sector"})["id"]
    assert ann.get(f"/games/{game_id}/turns/current").json()["detail"] == "This game has not started."


def test_turns_are_read_newest_first_and_after_a_number(game, ann):
    assert listed(ann, f"{game}/turns?after=0", "number") == [1, 2]
    first = ann.ok("GET", f"{game}/turns?sort=newest&limit=2")
    second = ann.ok("GET", first["next"])
    assert first["results"] + second["results"] == ann.ok("GET", f"{game}/turns")["results"][::-1]
    assert ann.ok("GET", second["previous"])["results"] == first["results"]


def test_a_submission_has_an_address_and_names_its_turn_even_when_repeated(game, ann, bob):
    body = {"version": bob.ok("GET", game)["version"], "orders": "end"}
    made, again = (bob.post(f"{game}/submissions", json=body, headers={"Idempotency-Key": "k"}) for _ in range(2))
    version = body["version"] + 1
    assert (
        made.headers["Location"] == again.headers["Location"] == f"http://testserver/api/v1{game}/submissions/{version}"
    )
    entry = bob.ok("GET", made.headers["Location"])
    assert (entry["version"], entry["turn"]) == (made.json()["version"], made.json()["turn"]) == (version, 2)
    assert entry == bob.ok("GET", f"{game}/submissions")["results"][-1]
    assert bob.refused("GET", f"{game}/submissions/{version + 1}") == (404, "not_found")


def test_each_submission_is_listed_under_the_turn_that_it_names(game, ann):
    log = ann.ok("GET", f"{game}/submissions")["results"]
    assert [entry["turn"] for entry in log[-4:]] == [0, 1, 1, 1]
    for turn in range(4):
        assert ann.ok("GET", f"{game}/submissions?turn={turn}")["results"] == [e for e in log if e["turn"] == turn]


@pytest.mark.parametrize("form", ["svg", "png", "txt"])
def test_the_board_is_drawn_as_a_turn_left_it(game, ann, bob, form):
    before = ann.get(f"{game}/board.{form}?turn=1").content
    move = next(order for order in bob.ok("GET", f"{game}/legal")["orders"] if order.startswith("move"))
    bob.play(game.removeprefix("/games/"), move)
    assert before == ann.get(f"{game}/board.{form}?turn=1").content != ann.get(f"{game}/board.{form}?turn=2").content
    assert ann.refused("GET", f"{game}/board.{form}?turn=3") == (404, "not_found")


def test_the_log_names_an_app_to_everyone_and_a_personal_token_only_to_its_owner(game, ann, bob):
    game_id = game.removeprefix("/games/")
    client_of(App().sign_in(bob, scope="read play")).play(game_id, "research")
    Client(token=tokens.issue(account=account_of(bob), label="my assistant")[1]).play(game_id, "undo")
    assert listed(bob, f"{game}/submissions?turn=2", "app") == ["Star Chart", "my assistant"]
    assert listed(ann, f"{game}/submissions?turn=2", "app") == ["Star Chart", "a personal token"]
    assert listed(ann, f"{game}/submissions?limit=1", "app") == [None]


def test_a_preview_checks_each_branch_and_still_gives_the_odds(ann, bob):
    game_id = red_to_act(ann, bob, red={"ships": "A3@c4"}, blue={"ships": "A3@d4"})
    wrong, sound = (
        ann.ok("POST", f"/games/{game_id}/previews", {"orders": f"attack A d4\nif won: advance; {last}"})
        for last in ("construct e5", "research")
    )
    assert (wrong["error"]["order"], sound["error"]) == ("construct e5", None)
    assert wrong["odds"] == sound["odds"] is not None
