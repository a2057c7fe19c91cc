import pytest

from games.models import Game
from rules.fair_dice import FairDice, commitment, dice_key
from tests.support.games import play_on, start_game

PARTS = ["", "/legal", "/turns", "/turns/0", "/submissions", "/record", "/board.svg", "/board.png", "/board.txt"]


def every(player, path):
    page = player.ok("GET", path)
    return page["results"] + (every(player, page["next"]) if page["next"] else [])


def test_the_turns_hold_every_event_once_and_the_position_after_each(ann, bob):
    game = play_on(start_game(ann, bob), ann, bob, until=lambda game: game["turn"] > 6)
    path = f"/games/{game['id']}"
    turns, log = every(ann, f"{path}/turns?limit=3"), every(ann, f"{path}/submissions?limit=7")
    steps = [step for entry in log for step in entry["steps"]]
    assert [event for turn in turns for event in turn["events"]] == [e for step in steps for e in step["events"]]
    assert [turn["number"] for turn in turns] == list(range(game["turn"] + 1))
    assert [turn["finished"] for turn in turns] == [True] * game["turn"] + [False]
    assert all(turn["events"][0]["player"] == turn["player"] for turn in turns[1:])
    record, played = ann.ok("GET", f"{path}/record"), []
    for turn in turns:
        played += turn["orders"]
        assert ann.ok("POST", "/analysis", record | {"orders": "\n".join(played)})["position"] == turn["position"]
        assert ann.ok("GET", f"{path}/turns/{turn['number']}") == turn
    assert ann.refused("GET", f"{path}/turns/{len(turns)}") == (404, "not_found")


@pytest.mark.parametrize("public", [False, True])
def test_strangers_read_only_public_games_and_nobody_reads_a_live_seed(ann, bob, cat, anyone, public):
    game_id = start_game(ann, bob, public=public)
    for part in PARTS:
        assert {each.get(f"/games/{game_id}{part}").status_code for each in (cat, anyone)} == {200 if public else 404}
        assert Game.objects.get().seed.encode() not in ann.get(f"/games/{game_id}{part}").content


def test_the_dice_come_from_the_committed_seed_and_everyones_entropy(ann, bob):
    made = ann.ok("POST", "/games", {"map": "alpha-sector", "invite": ["bob"], "entropy": "from ann"})
    bob.ok("POST", f"/games/{made['id']}/seats", {"entropy": "from bob"})
    seed = ann.ok("POST", f"/games/{made['id']}/resignation")["seed"]
    dice = FairDice(dice_key(seed, ["from ann", "from bob"]))
    assert commitment(seed) == made["seed_hash"]
    assert ann.ok("GET", f"/games/{made['id']}/record")["dice"] == [dice.roll() for _ in range(6)]


def test_a_game_that_has_not_started_has_a_board_and_no_record(ann):
    path = f"/games/{ann.ok('POST', '/games', {'map': 'alpha-sector'})['id']}"
    assert all(ann.get(f"{path}/board.{kind}").status_code == 200 for kind in ("svg", "png", "txt"))
    assert ann.refused("GET", f"{path}/record") == (409, "game_not_started")
    assert ann.ok("GET", f"{path}/turns")["results"] == []
