"""A turn's log cannot grow without end, and the long logs that the first release allowed still open."""

import pytest
from django.db.models import F

from games.mail.writing.game_state import add_position
from games.mail.writing.letters import Letter
from games.models import Game, Submission
from rules.record import steps_that_stand
from tests.cost.counting import lines_run, peak_memory
from tests.support.games import play_on, start_game
from tests.support.staging import account_of

DITHER = "research; undo\n" * 100


@pytest.fixture
def game(ann, bob):
    """A public game in its first turn, with the player who is to act and the other."""
    game = play_on(start_game(ann, bob, public=True), ann, bob, until=lambda game: game["turn"] == 1)
    return (game["id"], ann, bob) if game["waiting"]["player"] == "red" else (game["id"], bob, ann)


def repeat_latest(game_id, times):
    """Store the latest submission again and again, as the first release would have. It must have changed nothing."""
    latest = Submission.objects.filter(game=game_id).latest("number")
    same = {name: getattr(latest, name) for name in ("game_id", "player", "source", "steps", "size")}
    Submission.objects.bulk_create(Submission(number=latest.number + 1 + each, **same) for each in range(times))
    Game.objects.filter(pk=game_id).update(version=F("version") + times)


def pages(client, path, link="next"):
    while path:
        page = client.get(path).json()
        yield page
        path = page[link]


def test_undo_runs_out_in_a_turn_and_the_player_plays_on(game):
    game_id, mover, other = game
    mover.play(game_id, "research; research; undo\n" * 50)
    mover.play(game_id, "research; undo\n" * 99 + "research")
    mover.play(game_id, "undo; research")
    refused = mover.submit(game_id, "undo")
    assert (refused.status_code, refused.json().get("code")) == (422, "too_many_orders")
    assert "taken back 200 orders in this turn" in refused.json()["detail"]
    assert mover.ok("POST", f"/games/{game_id}/previews", {"orders": "undo"})["error"]["code"] == "too_many_orders"
    mover.play(game_id, "end")
    other.play(game_id, DITHER)
    other.play(game_id, "end")
    mover.play(game_id, DITHER)


def test_undo_runs_out_in_the_middle_of_a_submission_too(game):
    game_id, mover, _ = game
    mover.play(game_id, DITHER)
    mover.play(game_id, "research; undo")
    assert mover.submit(game_id, DITHER).json().get("code") == "too_many_orders"


@pytest.mark.parametrize("path", ["/games/{}/record", "/games/{}/board.svg?since=0", "/me/export"])
def test_memory_does_not_grow_with_what_was_undone(game, client, path):
    game_id, mover, _ = game
    mover.play(game_id, DITHER)

    def read():
        assert client.get("/api/v1" + path.format(game_id), headers=dict(mover.headers)).status_code == 200

    def usual_peak():
        # One reading may be charged for a table of the process's own that happens to grow just then.
        return min(peak_memory(read), peak_memory(read))

    read()
    repeat_latest(game_id, 110)
    short = usual_peak()
    repeat_latest(game_id, 220)
    assert usual_peak() < 1.3 * short


def test_a_long_log_gives_the_same_record_and_its_whole_turn(game, client):
    game_id, mover, _ = game
    record = mover.ok("GET", f"/games/{game_id}/record")
    mover.play(game_id, DITHER)
    repeat_latest(game_id, 119)
    assert mover.ok("GET", f"/games/{game_id}/record") == record
    mover.play(game_id, "end")
    assert client.get(f"/api/v1/games/{game_id}/turns/1").json()["orders"] == ["research", "undo"] * 12_000 + ["end"]


def test_a_page_of_the_log_is_bounded_and_the_pages_miss_nothing(game, client):
    game_id, mover, _ = game
    mover.play(game_id, DITHER)
    repeat_latest(game_id, 70)
    forwards = list(pages(client, f"/api/v1/games/{game_id}/submissions?limit=200"))
    assert max(sum(len(entry["steps"]) for entry in page["results"]) for page in forwards) < 10_000
    versions = [entry["version"] for page in forwards for entry in page["results"]]
    assert versions == list(range(1, mover.game(game_id)["version"] + 1))
    backwards = [forwards[-1], *pages(client, forwards[-1]["previous"], "previous")]
    assert [entry["version"] for page in backwards[::-1] for entry in page["results"]] == versions


def test_a_turn_that_is_larger_than_a_page_gets_one_to_itself(game, client):
    game_id, mover, other = game
    mover.play(game_id, DITHER)
    repeat_latest(game_id, 70)
    for player in (mover, other):
        player.play(game_id, "end")
    listed = pages(client, f"/api/v1/games/{game_id}/turns")
    assert [[turn["number"] for turn in page["results"]] for page in listed] == [[0], [1], [2, 3]]


def test_a_page_of_turns_takes_work_by_its_length(game, client):
    game_id, *players = game
    for turn in range(32):
        players[turn % 2].play(game_id, DITHER[:-30] + "end")
    path = f"/api/v1/games/{game_id}/turns?limit="
    client.get(path + "1")
    few, many = (lines_run(lambda limit=limit: client.get(path + limit)) for limit in ("4", "32"))
    assert many < 11 * few


def test_a_mail_tells_only_the_end_of_a_long_log_and_says_so(game):
    game_id, mover, other = game
    mover.play(game_id, DITHER)

    def write():
        letter = Letter("", [])
        add_position(letter, Game.objects.get(pk=game_id), account_of(other))
        return letter

    repeat_latest(game_id, 60)
    short = lines_run(write)
    repeat_latest(game_id, 120)
    assert lines_run(write) < 1.3 * short
    assert "for every move" in repr(write().parts)


def test_leaving_undone_orders_out_of_a_story_is_linear(game):
    game_id, mover, _ = game
    mover.play(game_id, "research; undo; research")
    steps = Submission.objects.latest("number").steps
    assert [place for place, _ in steps_that_stand(steps * 2)] == [2, 5]
    assert [place for place, _ in steps_that_stand(steps[1:])] == [0, 1]
    short, long = (lines_run(lambda times=times: steps_that_stand(steps * times)) for times in (50, 500))
    assert long < 11 * short
