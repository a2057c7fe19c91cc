"""Early answers through the API: privacy, clocks, substitutes and the record."""

import msgspec
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Seat
from games.services.upkeep.backups.writing import write_backup
from rules.record import Record, verify
from tests.support.games import play_on, start_game
from tests.support.restores import go_back_to
from tests.support.staging import pass_time

SQUARES = {"b2": "b1 c2 b3", "h2": "h1 i2 h3", "e8": "e7 f8 e9"}
PLACES = [
    {"ship": ship, "at": at} for squares in SQUARES.values() for ship, at in zip("ABC", squares.split(), strict=True)
]
EVERYTHING = {"version": 1, "fleet": "keep", "homes": list(SQUARES), "places": PLACES}


def path(game_id):
    return f"/games/{game_id}/seats/me/early-answers"


def play(player, game_id, orders):
    body = {"version": player.game(game_id)["version"], "orders": orders}
    return player.ok("POST", f"/games/{game_id}/submissions", body)


def test_giving_them_leaves_no_trace_for_the_others(ann, bob, cat, clock):
    game_id = start_game(ann, bob, cat)
    pass_time(clock, hours=1)

    def seen():
        return [ann.ok("GET", each) for each in (f"/games/{game_id}/submissions", "/events", path(game_id))]

    before, game = seen(), ann.game(game_id)
    assert bob.ok("PUT", path(game_id), EVERYTHING)["summary"][:2] == [
        "Fleet: keep it.",
        "Home: b2, or else h2, or else e8.",
    ]
    assert seen() == before
    assert [ann.game(game_id)[key] for key in ("version", "waiting")] == [game["version"], game["waiting"]]


def test_they_are_logged_under_their_players_and_the_record_verifies(ann, bob, cat):
    game_id = start_game(ann, bob, cat)
    for player in (cat, bob, ann):
        player.ok("PUT", path(game_id), EVERYTHING)
    game = Game.objects.get(pk=game_id)
    steps = game.submissions.get(number=game.version).steps
    assert (game.turn, game.version) == (1, 2)
    assert [(step.player, step.order, step.automatic) for step in steps[:3]] == [
        ("red", "keep", False),
        ("blue", "keep", True),
        ("green", "keep", True),
    ]
    assert not any(seat.early_answers for seat in Seat.objects.filter(game=game_id))
    for player in (ann, bob):
        player.ok("POST", f"/games/{game_id}/resignation")
    record = msgspec.convert(cat.ok("GET", f"/games/{game_id}/record"), Record)
    assert "replays to the recorded position" in list(verify(record))[-1]


def test_play_that_comes_back_through_them_is_a_new_wait_with_its_own_time(ann, bob, cat, clock):
    game_id = start_game(ann, bob, cat, clock={"start": 7200, "increment": 7200})
    for player in (bob, cat):
        player.ok("PUT", path(game_id), EVERYTHING)
    pass_time(clock, minutes=119)
    game = play(ann, game_id, "keep")["game"]
    assert game["waiting"]["player"] == "red"
    assert game["seats"][0]["time_bank"] > 7000
    assert [news["type"] for news in ann.ok("GET", "/events")["results"]].count("your_turn") == 2


def test_orders_left_over_from_set_up_never_run_on_into_the_first_turn(ann, bob):
    game_id = start_game(ann, bob, quick=True)
    game = ann.game(game_id)
    first, second = (ann, bob) if game["waiting"]["player"] == "red" else (bob, ann)

    def places(player):
        [orbit] = player.ok("GET", path(game_id))["questions"]["orbits"]
        return list(zip("ABC", orbit["squares"], strict=False))

    second.ok("PUT", path(game_id), {"version": 1, "places": [{"ship": ship, "at": at} for ship, at in places(second)]})
    result = play(first, game_id, "".join(f"place {ship} {at}; " for ship, at in places(first)) + "end")
    assert (result["not_played"], result["game"]["turn"], result["game"]["position"]["actions"]) == (["end"], 1, 3)


def test_a_place_that_was_played_at_once_can_be_undone(ann, bob):
    game_id = start_game(ann, bob, quick=True)
    player = ann if ann.game(game_id)["waiting"]["player"] == "red" else bob
    [orbit] = player.ok("GET", path(game_id))["questions"]["orbits"]
    player.ok("PUT", path(game_id), {"version": 1, "places": [{"ship": "A", "at": orbit["squares"][0]}]})
    assert player.game(game_id)["waiting"]["ships"] == ["B", "C"]
    assert play(player, game_id, "undo")["game"]["waiting"]["ships"] == ["A", "B", "C"]


def test_a_substitute_does_not_inherit_them(ann, bob, cat, dan):
    game_id = start_game(ann, bob, cat)
    bob.ok("PUT", path(game_id), EVERYTHING)
    bob.ok("POST", f"/games/{game_id}/resignation")
    ann.ok("POST", f"/games/{game_id}/invitations", {"player": "dan"})
    dan.ok("POST", f"/games/{game_id}/seats")
    assert [dan.ok("GET", path(game_id))[key] for key in ("fleet", "homes", "places")] == [None, [], []]
    assert play(ann, game_id, "keep")["game"]["waiting"]["player"] == "blue"


def test_a_restore_forgets_them(ann, bob, cat, tmp_path):
    game_id = start_game(ann, bob, cat)
    bob.ok("PUT", path(game_id), EVERYTHING)
    write_backup(tmp_path / "backup.zip")
    bob.ok("PUT", path(game_id), {"version": 1})
    go_back_to(tmp_path / "backup.zip")
    assert bob.ok("GET", path(game_id))["fleet"] is None


def test_bad_answers_leave_the_earlier_ones_and_none_is_taken_after_set_up(ann, bob, cat):
    game_id = start_game(ann, bob, cat)
    bob.ok("PUT", path(game_id), {"version": 1, "homes": ["h2"]})
    refused = bob.request("PUT", path(game_id), json={"version": 1, "homes": ["e5"]})
    assert (refused.status_code, refused.json()["code"]) == (422, "not_a_home")
    assert bob.ok("GET", path(game_id))["homes"] == ["h2"]
    play_on(game_id, ann, bob, cat, until=lambda game: game["turn"])
    assert bob.request("PUT", path(game_id), json=EVERYTHING).json()["code"] == "set_up_over"


def test_a_move_that_sets_them_off_takes_no_more_queries(ann, bob, cat):
    def queries(*, ahead):
        game_id = start_game(ann, bob, cat)
        bob.ok("PUT", path(game_id), {"version": 1, "fleet": "keep" if ahead else None})
        with CaptureQueriesContext(connection) as seen:
            ann.ok("POST", f"/games/{game_id}/submissions", {"version": 1, "orders": "keep"})
        return len(seen)

    assert 0 < queries(ahead=True) == queries(ahead=False)
